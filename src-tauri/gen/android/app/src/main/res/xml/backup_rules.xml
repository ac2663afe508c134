<?xml version="1.0" encoding="utf-8"?>
<!-- The saves lie in the root of the app's folder. Photos stay out of the cloud, where Android backs up nothing
     of an app above 25 MB. A transfer from phone to phone has no such limit. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="." />
        <exclude domain="root" path="photos" />
        <exclude domain="root" path="app_webview" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="." />
        <exclude domain="root" path="app_webview" />
    </device-transfer>
</data-extraction-rules>
