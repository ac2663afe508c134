<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#1D1921</color>
</resources>
