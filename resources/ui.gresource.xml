<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bayonet/Bayonet">
    <file>style.css</file>
    <file>ui/window.ui</file>
    <file alias="icons/scalable/apps/app.bayonet.Bayonet.svg">icons/app.bayonet.Bayonet.svg</file>
    <file>scenarios/fow2-1-the-hedgerow.xml</file>
    <file>scenarios/fow2-2-the-crossroads.xml</file>
    <file>scenarios/fow2-3-the-gun-line.xml</file>
    <file>scenarios/fow2-4-the-bridge.xml</file>
  </gresource>
</gresources>
