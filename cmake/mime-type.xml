<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scene-player+xml">
    <comment>Interactive scene</comment>
    <sub-class-of type="application/xml"/>
    <icon name="scene-player"/>
    <root-XML namespaceURI="" localName="scene"/>
    <!-- Other XML files have the same ending. Claiming it too, with less weight, makes the desktop look inside. -->
    <glob pattern="*.xml" weight="40"/>
    <magic priority="80">
      <!-- At the start of the file, perhaps after a byte order mark or a declaration, or unindented on a later line. -->
      <match type="string" offset="0:3" value="&lt;scene "/>
      <match type="string" offset="0:3" value="&lt;scene&gt;"/>
      <match type="string" offset="0:3" value="&lt;scene\n"/>
      <match type="string" offset="0:3" value="&lt;scene\r"/>
      <match type="string" offset="0:64" value="?&gt;&lt;scene "/>
      <match type="string" offset="0:2048" value="\n&lt;scene "/>
      <match type="string" offset="0:2048" value="\n&lt;scene&gt;"/>
      <match type="string" offset="0:2048" value="\n&lt;scene\n"/>
      <match type="string" offset="0:2048" value="\n&lt;scene\r"/>
    </magic>
  </mime-type>
</mime-info>
