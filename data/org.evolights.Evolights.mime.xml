<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-evolights">
    <comment>Evolights scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.evolights.Evolights"/>
    <glob pattern="*.evolights"/>
    <magic>
      <match type="string" offset="0" value="[Evolights]"/>
    </magic>
  </mime-type>
</mime-info>
