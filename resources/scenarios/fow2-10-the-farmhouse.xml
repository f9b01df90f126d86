<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Farmhouse">
  <notes>A house is fought for through its doors and windows. Whoever clears an opening may go in after the enemy.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="house" name="the farmhouse" type="building" points="13,7 21,7 21,12.6 13,12.6">
      <opening x="14.8" y="12.6"/>
      <opening x="19" y="12.6"/>
      <opening x="13" y="9.8"/>
      <opening x="21" y="9.8"/>
      <opening x="17" y="7"/>
    </area>
    <area id="barn" name="the barn" type="building" points="25,4 30,4.4 29.6,9 24.6,8.6"/>
    <line id="yard" name="the yard wall" type="wall" points="22.6,14.6 31,14.8 31.4,10"/>
    <line id="lane" name="the lane" type="road" width="1.6" points="-1,20.6 12,20.2 24,20.8 37,20"/>
    <area id="orchard" name="the orchard" type="woods" points="2,4 8,3.4 10,7.4 9.8,12.6 6,14 2,12"/>
  </terrain>
  <side id="uk" name="British Army" colour="#8a5a1c">
    <group id="rifles" name="7 Platoon" skill="veteran" motivation="confident" shot-at="garrison">
      <team id="a0" profile="command" x="16.8" y="17.8" facing="0"/>
      <team id="a1" profile="rifle-mg" x="14.6" y="15.6" facing="0"/>
      <team id="a2" profile="rifle-mg" x="19" y="15.8" facing="0"/>
      <team id="a3" profile="rifle-mg" x="9.6" y="9.8" facing="90"/>
      <team id="a4" profile="rifle-mg" x="11.8" y="14.8" facing="30"/>
      <team id="a5" profile="bazooka" x="16.8" y="15.6" facing="0" name="PIAT team"/>
    </group>
    <group id="hq" name="Company HQ" skill="veteran" motivation="confident" joined="rifles">
      <team id="hq1" profile="company-command" x="19.4" y="18" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="garrison" name="Garrison" skill="trained" motivation="confident" status="pinned" earlier-losses="1">
      <team id="g0" profile="command" x="17.4" y="8.6" facing="180"/>
      <team id="g1" profile="rifle-mg" x="14.8" y="11.9" facing="180"/>
      <team id="g2" profile="rifle-mg" x="19" y="11.9" facing="180"/>
      <team id="g3" profile="rifle" x="13.7" y="9.4" facing="270"/>
      <team id="g4" profile="rifle" x="20.3" y="9.2" facing="90"/>
    </group>
  </side>
  <orders>
    <assault by="rifles" on="garrison"/>
  </orders>
</scenario>
