<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">點心</string>
    <string name="main_activity_title">點心</string>
</resources>
