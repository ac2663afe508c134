<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The page's own background, which shows until the page has loaded. -->
    <color name="page">#FBF3E4</color>

    <style name="Theme.dimsum.Page">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
