<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Evens">
  <table width="24" depth="24" units="in"/>
  <side id="blue" name="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s">
    <group id="A"><team id="a" profile="rifle" x="10" y="14"/></group>
  </side>
  <side id="red" name="Red">
    <group id="D"><team id="d" profile="rifle" x="10" y="10" facing="180"/></group>
  </side>
  <orders>
    <assault by="A" on="D"/>
  </orders>
</scenario>
