<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Sabres">
  <notes>Cavalry charge from 8″, and ride down those who run within 8″. Only the hedge or the marsh can save them.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="hedge" name="the hedge" type="hedge" points="6,5 12,4.6 16.4,4.8"/>
    <area id="marsh" name="the marsh" type="rough" points="23,2 29,1.4 33,4 32,8 26.4,8.4 23.4,6"/>
    <line id="track" type="road" width="1.3" points="-1,12.4 8,11.6 20,11.8 37,13.4"/>
    <area id="birches" name="the birches" type="woods" points="-1,16 4,15.4 7.4,18 7,24.6 -1,24.6"/>
    <area id="rye" name="the rye" type="crops" points="27,16 35,16.6 35,23 26.6,22.6"/>
  </terrain>
  <side id="su" name="Red Army" colour="#9c2b23">
    <group id="cossacks" name="Cossack Platoon" skill="trained" motivation="fearless" status="moved">
      <team id="c0" profile="cavalry" x="17.6" y="20.6" facing="0" name="Command" label="Cmd" traits="leader"/>
      <team id="c1" profile="cavalry" x="12" y="17.6" facing="4"/>
      <team id="c2" profile="cavalry" x="14.8" y="17.4" facing="0"/>
      <team id="c3" profile="cavalry" x="17.6" y="17.2" facing="0"/>
      <team id="c4" profile="cavalry" x="20.4" y="17.4" facing="0"/>
      <team id="c5" profile="cavalry" x="23.2" y="17.8" facing="352"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="column" name="Security Platoon" skill="trained" motivation="reluctant" status="pinned">
      <team id="g0" profile="command" x="17.4" y="7.4" facing="180"/>
      <team id="g1" profile="rifle" x="12.6" y="9.8" facing="185"/>
      <team id="g2" profile="rifle" x="15.6" y="9.9" facing="180"/>
      <team id="g3" profile="rifle-mg" x="18.8" y="9.8" facing="180"/>
      <team id="g4" profile="rifle" x="22" y="10" facing="175"/>
      <team id="g5" profile="rifle" x="24.6" y="7" facing="170"/>
      <team id="g6" profile="truck" x="12.4" y="7" facing="80"/>
    </group>
  </side>
  <orders>
    <assault by="cossacks" on="column"/>
  </orders>
</scenario>
