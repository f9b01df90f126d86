<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Sample profiles">
  <notes>Late-war figures from players' data, not checked against the army books. A scenario's own profile of the same id replaces one of these.</notes>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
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
  <profile id="pioneer" name="Pioneer team" kind="infantry" base="medium" tank-assault="3">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="bazooka" name="Bazooka team" kind="infantry" base="small" tank-assault="4">
    <weapon name="Bazooka" range="8in" rof="1" anti-tank="10" firepower="5+"/>
  </profile>
  <profile id="hmg" name="HMG team" kind="gun" base="medium" traits="man-packed">
    <weapon name="HMG" range="24in" rof="6" anti-tank="2" firepower="6" pinned-rof="2"/>
  </profile>
  <profile id="pak40" name="7.5cm PaK40" label="PaK40" kind="gun" base="32x50mm">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="12" firepower="3+"/>
  </profile>
  <profile id="6pdr" name="6 pdr gun" label="6 pdr" kind="gun" base="32x50mm">
    <weapon name="6 pdr gun" range="24in" rof="3" anti-tank="10" firepower="4+"/>
  </profile>
</scenario>
