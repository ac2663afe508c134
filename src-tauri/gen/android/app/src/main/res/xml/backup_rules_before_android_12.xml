<?xml version="1.0" encoding="utf-8"?>
<!-- The cloud's rules of backup_rules.xml, in the older form, which also governs a transfer. -->
<full-backup-content>
    <include domain="root" path="." />
    <exclude domain="root" path="photos" />
    <exclude domain="root" path="app_webview" />
</full-backup-content>
