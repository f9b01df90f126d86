<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bayonet/Bayonet">
    <file>catalogues/asl.xml</file>
    <file>catalogues/epic.xml</file>
    <file>catalogues/fow2.xml</file>
    <file>catalogues/gts.xml</file>
    <file>catalogues/lhy.xml</file>
  </gresource>
</gresources>
