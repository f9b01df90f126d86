<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Sample profiles">
  <notes>Late-war figures from players' data, not checked against the army books. Vehicle sizes are about 1:100. A scenario's own profile of the same id replaces one of these.</notes>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="company-command" name="Company command" label="CiC" kind="infantry" base="small" traits="leader independent company-commander">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle-mg" name="Rifle/MG team" kind="infantry" base="medium">
    <weapon name="Rifles and MG" range="16in" rof="2" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="mg" name="MG team" kind="infantry" base="medium">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="smg" name="SMG team" kind="infantry" base="medium">
    <weapon name="SMGs" range="4in" rof="3" anti-tank="1" firepower="6"/>
  </profile>
  <profile id="assault-rifle" name="Assault rifle team" label="Assault" kind="infantry" base="medium">
    <weapon name="Assault rifles" range="8in" rof="3" anti-tank="1" firepower="6"/>
  </profile>
  <profile id="pioneer" name="Pioneer team" kind="infantry" base="medium" traits="pioneer" tank-assault="3">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="bazooka" name="Bazooka team" kind="infantry" base="small" tank-assault="4">
    <weapon name="Bazooka" range="8in" rof="1" anti-tank="10" firepower="5+"/>
  </profile>
  <profile id="panzerschreck" name="Panzerschreck team" label="Schreck" kind="infantry" base="medium" tank-assault="5">
    <weapon name="Panzerschreck" range="8in" rof="2" anti-tank="11" firepower="5+"/>
  </profile>
  <profile id="panzerfaust" name="Panzerfaust SMG team" label="Faust" kind="infantry" base="small" tank-assault="6">
    <weapon name="SMGs" range="4in" rof="3" anti-tank="1" firepower="6"/>
    <weapon name="Panzerfaust" range="4in" rof="1" anti-tank="12" firepower="5+"/>
  </profile>
  <profile id="flame-thrower" name="Flame-thrower team" label="Flame" kind="infantry" base="small">
    <weapon name="Flame-thrower" range="4in" rof="2" firepower="6" traits="flame-thrower"/>
  </profile>
  <profile id="cavalry" name="Cavalry team" kind="cavalry" base="large">
    <weapon name="Rifles and MG" range="16in" rof="2" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="hmg" name="HMG team" kind="gun" base="medium" traits="man-packed">
    <weapon name="HMG" range="24in" rof="6" anti-tank="2" firepower="6" pinned-rof="2"/>
  </profile>
  <profile id="ptrd" name="PTRD rifle team" label="PTRD" kind="gun" base="medium" traits="man-packed" tank-assault="3">
    <weapon name="PTRD rifles" range="16in" rof="2" anti-tank="5" firepower="5+"/>
  </profile>
  <profile id="pak38" name="5cm PaK38" label="PaK38" kind="gun" base="32x50mm">
    <weapon name="5cm gun" range="24in" rof="3" anti-tank="9" firepower="4+"/>
  </profile>
  <profile id="pak40" name="7.5cm PaK40" label="PaK40" kind="gun" base="32x50mm">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="12" firepower="3+"/>
  </profile>
  <profile id="6pdr" name="6 pdr gun" label="6 pdr" kind="gun" base="32x50mm">
    <weapon name="6 pdr gun" range="24in" rof="3" anti-tank="10" firepower="4+"/>
  </profile>
  <profile id="zis3" name="76mm ZIS-3" label="ZIS-3" kind="gun" base="large">
    <weapon name="76mm gun" range="32in" rof="2" anti-tank="9" firepower="3+"/>
  </profile>
  <profile id="flak36" name="8.8cm FlaK36" label="FlaK36" kind="gun" base="large" traits="immobile turntable">
    <weapon name="8.8cm gun" range="40in" rof="2" anti-tank="13" firepower="3+"/>
  </profile>
  <profile id="sherman" name="Sherman" kind="tank" base="27x58mm" armour="6/4/1">
    <weapon name="75mm gun" range="32in" rof="2" anti-tank="10" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="stuart" name="Stuart V" label="Stuart" kind="tank" base="25x45mm" traits="light" armour="4/2/1">
    <weapon name="37mm gun" range="24in" rof="2" anti-tank="7" firepower="4+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="m10" name="M10" kind="tank" base="30x60mm" armour="4/2/0">
    <weapon name="3in gun" range="32in" rof="2" anti-tank="12" firepower="3+" traits="main-gun"/>
    <weapon name=".50 cal AA MG" range="16in" rof="3" anti-tank="4" firepower="5+" traits="mg aa"/>
  </profile>
  <profile id="wasp" name="Wasp carrier" label="Wasp" kind="tank" base="21x37mm" armour="0/0/0">
    <weapon name="Flame-thrower" range="4in" rof="3" firepower="6" traits="flame-thrower hull"/>
  </profile>
  <profile id="t34" name="T-34" kind="tank" base="30x60mm" armour="6/5/1">
    <weapon name="76mm gun" range="32in" rof="2" anti-tank="9" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="panzer-iv" name="Panzer IV H" label="Pz IV" kind="tank" base="29x59mm" armour="6/3/1">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="11" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="stug" name="StuG G" label="StuG" kind="tank" base="29x54mm" armour="7/3/1">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="11" firepower="3+" traits="main-gun hull"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="panther" name="Panther" kind="tank" base="34x69mm" armour="10/5/1">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="14" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="tiger" name="Tiger I E" label="Tiger" kind="tank" base="37x63mm" traits="slow" armour="9/8/2">
    <weapon name="8.8cm gun" range="40in" rof="2" anti-tank="13" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <profile id="jeep" name="MG jeep" label="Jeep" kind="tank" base="16x34mm" traits="jeep">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
  </profile>
  <profile id="sdkfz-251" name="Sd Kfz 251 half-track" label="Half-track" kind="transport" base="21x58mm" traits="half-tracked" armour="1/0/0">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
  </profile>
  <profile id="m3" name="M3 half-track" label="Half-track" kind="transport" base="22x62mm" traits="half-tracked" armour="1/0/0">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
  </profile>
  <profile id="truck" name="Truck" kind="transport" base="22x60mm" traits="wheeled"/>
  <profile id="hmg-nest" name="HMG nest" label="Nest" kind="bunker" base="50x50mm">
    <weapon name="HMG" range="24in" rof="6" anti-tank="2" firepower="6" pinned-rof="2" arc="180"/>
  </profile>
  <table width="48" depth="48" units="in"/>
  <side id="samples">
    <group id="rifles" name="Rifle Platoon">
      <team id="rifles-1" profile="command" x="12" y="6.6"/>
      <team id="rifles-2" profile="rifle" x="9.4" y="4.8"/>
      <team id="rifles-3" profile="rifle" x="12" y="4.8"/>
      <team id="rifles-4" profile="rifle" x="14.6" y="4.8"/>
      <team id="rifles-5" profile="rifle" x="9.4" y="3"/>
      <team id="rifles-6" profile="rifle" x="12" y="3"/>
      <team id="rifles-7" profile="rifle" x="14.6" y="3"/>
    </group>
    <group id="grenadiers" name="Rifle/MG Platoon">
      <team id="grenadiers-1" profile="command" x="12" y="13.6"/>
      <team id="grenadiers-2" profile="rifle-mg" x="9.4" y="11.8"/>
      <team id="grenadiers-3" profile="rifle-mg" x="12" y="11.8"/>
      <team id="grenadiers-4" profile="rifle-mg" x="14.6" y="11.8"/>
      <team id="grenadiers-5" profile="rifle-mg" x="9.4" y="10"/>
      <team id="grenadiers-6" profile="rifle-mg" x="12" y="10"/>
      <team id="grenadiers-7" profile="rifle-mg" x="14.6" y="10"/>
    </group>
    <group id="smgs" name="SMG Platoon">
      <team id="smgs-1" profile="command" x="12" y="20.6"/>
      <team id="smgs-2" profile="smg" x="9.4" y="18.8"/>
      <team id="smgs-3" profile="smg" x="12" y="18.8"/>
      <team id="smgs-4" profile="smg" x="14.6" y="18.8"/>
      <team id="smgs-5" profile="smg" x="9.4" y="17"/>
      <team id="smgs-6" profile="smg" x="12" y="17"/>
      <team id="smgs-7" profile="smg" x="14.6" y="17"/>
    </group>
    <group id="pioneers" name="Pioneer Platoon">
      <team id="pioneers-1" profile="command" x="12" y="27.6"/>
      <team id="pioneers-2" profile="pioneer" x="9.4" y="25.8"/>
      <team id="pioneers-3" profile="pioneer" x="12" y="25.8"/>
      <team id="pioneers-4" profile="pioneer" x="14.6" y="25.8"/>
      <team id="pioneers-5" profile="pioneer" x="9.4" y="24"/>
      <team id="pioneers-6" profile="pioneer" x="12" y="24"/>
      <team id="pioneers-7" profile="pioneer" x="14.6" y="24"/>
    </group>
    <group id="hmgs" name="Machine-gun Platoon">
      <team id="hmgs-1" profile="command" x="12" y="32.8"/>
      <team id="hmgs-2" profile="hmg" x="8.1" y="31"/>
      <team id="hmgs-3" profile="hmg" x="10.7" y="31"/>
      <team id="hmgs-4" profile="hmg" x="13.3" y="31"/>
      <team id="hmgs-5" profile="hmg" x="15.9" y="31"/>
    </group>
    <group id="guns" name="Anti-tank Gun Platoon">
      <team id="guns-1" profile="command" x="12" y="40"/>
      <team id="guns-2" profile="pak40" x="9.4" y="38"/>
      <team id="guns-3" profile="pak40" x="12" y="38"/>
      <team id="guns-4" profile="pak40" x="14.6" y="38"/>
    </group>
    <group id="troop" name="Cavalry Platoon">
      <team id="troop-1" profile="cavalry" x="28" y="3"/>
      <team id="troop-2" profile="cavalry" x="31" y="3"/>
      <team id="troop-3" profile="cavalry" x="34" y="3"/>
      <team id="troop-4" profile="cavalry" x="37" y="3"/>
      <team id="troop-5" profile="cavalry" x="40" y="3"/>
    </group>
    <group id="shermans" name="Sherman Platoon">
      <team id="shermans-1" profile="sherman" x="29.2" y="10"/>
      <team id="shermans-2" profile="sherman" x="31.6" y="10"/>
      <team id="shermans-3" profile="sherman" x="34" y="10"/>
      <team id="shermans-4" profile="sherman" x="36.4" y="10"/>
      <team id="shermans-5" profile="sherman" x="38.8" y="10"/>
    </group>
    <group id="panzers" name="Panzer IV Platoon">
      <team id="panzers-1" profile="panzer-iv" x="30.4" y="17"/>
      <team id="panzers-2" profile="panzer-iv" x="32.8" y="17"/>
      <team id="panzers-3" profile="panzer-iv" x="35.2" y="17"/>
      <team id="panzers-4" profile="panzer-iv" x="37.6" y="17"/>
    </group>
    <group id="t34s" name="T-34 Platoon">
      <team id="t34s-1" profile="t34" x="29.2" y="24"/>
      <team id="t34s-2" profile="t34" x="31.6" y="24"/>
      <team id="t34s-3" profile="t34" x="34" y="24"/>
      <team id="t34s-4" profile="t34" x="36.4" y="24"/>
      <team id="t34s-5" profile="t34" x="38.8" y="24"/>
    </group>
  </side>
</scenario>
