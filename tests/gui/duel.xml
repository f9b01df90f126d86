<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s">
  <table width="24" depth="20" units="in"/>
  <side id="blue" name="Blue">
    <group id="A">
      <team id="a" name="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s" base="2x1" x="10" y="14" facing="0"/>
    </group>
  </side>
  <side id="red" name="Red">
    <group id="D">
      <team id="front" name="Front" base="2x1" x="10" y="10" facing="180"/>
      <team id="leader" name="Leader" base="2x1" traits="leader" x="10" y="7" facing="180"/>
    </group>
  </side>
</scenario>
