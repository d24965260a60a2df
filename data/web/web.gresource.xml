<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>page.html</file>
    <file>page.css</file>
    <file>pattern.js</file>
    <file>canvas.js</file>
    <file>stages.js</file>
    <file>viewer.js</file>
  </gresource>
</gresources>
