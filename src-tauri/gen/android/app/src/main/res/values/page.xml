<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The page's own background, which shows at launch and behind the system's bars. -->
    <color name="page">#FBF3E4</color>

    <style name="Theme.dimsum.Page">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
