<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Pillbox">
  <notes>Pioneers go for a pinned machine-gun nest. Its neighbour fires at them through the smoke, and only one team can get at the slit.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="bluff" name="the bluff" type="hill" points="5,1 14,-1 31,-1 34,4 31,10.6 22,12 11,11.6 6,8"/>
    <area id="smoke" name="the smoke" type="smoke" points="18,6 20.4,5 22.2,7.6 22,12.4 19.6,14 17.8,11.4"/>
    <area id="gully" name="the gully" type="rough" points="4,10.4 8.4,9 11,12 11.4,15.6 7,16.6 3.6,14"/>
    <line id="track" type="road" width="1.4" points="-1,20 12,19.4 24,20.4 37,19"/>
    <line id="wall" name="the wall" type="wall" points="23,16.4 33,15.8"/>
  </terrain>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="engineers" name="Engineer Platoon" skill="veteran" motivation="confident">
      <team id="e0" profile="command" x="6.8" y="9.4" facing="90"/>
      <team id="e1" profile="pioneer" x="9.4" y="8.4" facing="90"/>
      <team id="e2" profile="pioneer" x="9.8" y="11" facing="70"/>
      <team id="e3" profile="pioneer" x="12" y="13" facing="20"/>
      <team id="e4" profile="flame-thrower" x="7.8" y="11.8" facing="70"/>
      <team id="e5" profile="rifle" x="15" y="17.6" facing="0" status="full-rof"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="west" name="West Nest" skill="trained" motivation="confident" status="pinned">
      <team id="n1" profile="hmg-nest" x="14" y="9" facing="170"/>
    </group>
    <group id="east" name="East Nest" skill="trained" motivation="confident">
      <team id="n2" profile="hmg-nest" x="26" y="8.6" facing="225"/>
    </group>
  </side>
  <orders>
    <assault by="engineers" on="west"/>
  </orders>
</scenario>
