<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Charge">
  <notes>Who can get into contact, who goes first, and which platoons are drawn in.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="river" name="the river" type="river" width="1.5" points="20.4,11.8 26,11.9 31,10.6 37,10.4"/>
    <line id="wall" name="the wall" type="wall" points="10,10.5 14.2,10.5"/>
    <area id="field" type="crops" points="7,16.4 20,16.4 20.4,22 7.2,22.4"/>
  </terrain>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="mg" name="MG team" kind="infantry" base="medium">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="smg" name="SMG team" kind="infantry" base="medium">
    <weapon name="SMGs" range="4in" rof="3" anti-tank="1" firepower="6"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="1st Platoon" skill="veteran">
      <team id="a0" profile="command" x="15.2" y="15.4" facing="0"/>
      <team id="a1" profile="rifle" x="12.2" y="14.2" facing="0"/>
      <team id="a2" profile="rifle" x="17.2" y="13.4" facing="0"/>
      <team id="a3" profile="rifle" x="23.2" y="14" facing="0"/>
      <team id="a4" profile="mg" status="full-rof" x="9.4" y="13.8" facing="20"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Grenadier Platoon" status="pinned">
      <team id="d0" profile="command" name="Leutnant" x="14.6" y="8" facing="180"/>
      <team id="d1" profile="rifle" name="Grenadier team" label="Gren" x="12.2" y="9.7" facing="180"/>
      <team id="d2" profile="rifle" name="Grenadier team" label="Gren" x="17.4" y="9.6" facing="180"/>
    </group>
    <group id="ger2" name="Support Section" status="pinned">
      <team id="s1" profile="smg" x="22.6" y="9.4" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="24">
    <comment text="1st Platoon is ordered to assault the grenadiers. One team within 4″ of them is enough to launch it, as long as somebody can make contact."/>
    <arrow points="16.2,12.9 16.2,10.6"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a2" other="d2" group="us1" text="1st Platoon may assault: Rifle team 2 is 2.54″ from Grenadier team 2, within 4″."/>
    <event type="note" rule="fow2.charge.covering-fire" stage="launch" round="1" team="a4" text="MG team gives covering fire, and stays out."/>
    <comment text="This team fired at its full ROF, so it stays where it is. The rest may move up to 4″, measured along the path that they take."/>
    <highlight team="a4"/>
    <quiz ask="charge"/>
    <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    <step n="1" after="0" question="charge" team="a2" x="17.2" y="10.859843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a2" other="d2" path="17.2,13.4 17.2,10.859843" facing="0" text="Rifle team 2 charges 2.54″ into contact with Grenadier team 2."/>
      <comment text="Teams charge one at a time, the closest first. Each goes for the nearest enemy that it can reach and nobody has touched yet."/>
    </step>
    <step n="2" after="1" question="charge" team="a1" x="12.2" y="11.254921" facing="0">
      <event type="move" rule="fow2.charge.across" stage="charge" round="1" team="a1" other="d1" path="12.2,14.2 12.2,11.254921" facing="0" text="Rifle team 1 charges 2.95″ and contacts Grenadier team 1 across the wall."/>
      <comment text="Touching a wall is contact with the enemy straight across it."/>
      <highlight x="12.2" y="10.5" radius="1.5"/>
    </step>
    <step n="3" after="2" question="close-up" team="a3" x="19.261581" y="13.30082" facing="0">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a3" path="23.2,14 19.261581,13.30082" facing="0" text="Rifle team 3 closes up 4.00″."/>
      <comment text="The river is impassable, so this team has no enemy of its own. It moves towards the fight instead."/>
    </step>
    <step n="4" after="3" question="close-up" team="a0" x="15.568628" y="11.417022" facing="0">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a0" path="15.2,15.4 15.568628,11.417022" facing="0" text="Command closes up 4.00″."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d2" other="a2" group="ger1" text="Grenadier Platoon is assaulted: Grenadier team 2 is within 4″ of Rifle team 2."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="s1" other="a3" group="ger2" text="Support Section is assaulted: SMG team is within 4″ of Rifle team 3."/>
      <comment text="Every enemy platoon with a team within 4″ of an assaulting team is now in the assault, whether you meant it to be or not."/>
      <highlight team="s1"/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
    </step>
    <step n="5" after="4" roll="defensive-fire" team="d0" dice="2">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d0" other="a2" dice="2" needs="4" successes="0" text="Leutnant fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="6" after="5" roll="defensive-fire" team="d1" dice="4">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d1" other="a1" dice="4" needs="4" successes="1" text="Grenadier team 1 fires while pinned, needing 4+: 1 hit."/>
    </step>
    <step n="7" after="6" roll="defensive-fire" team="d2" dice="1">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d2" other="a2" dice="1" needs="4" successes="0" text="Grenadier team 2 fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="8" after="7" roll="defensive-fire" team="s1" dice="3">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="s1" other="a3" dice="3" needs="4" successes="0" text="SMG team fires while pinned, needing 4+: 0 hits."/>
      <comment text="So the Support Section fires too. Watch where your teams end up."/>
    </step>
    <step n="9" after="8" question="allocate" team="d1" chosen="a1">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d1" text="US Army, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a1" other="d1" text="Rifle team 1 is hit by Grenadier team 1."/>
    </step>
    <step n="10" after="9" roll="save" team="a1" dice="5">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a1" dice="5" needs="3" successes="1" text="Rifle team 1 makes its 3+ save."/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="us1" text="1 hit does not pin 1st Platoon: the assault goes in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="11" after="10" roll="strike" team="a0" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a0" other="d2" dice="5" needs="3" successes="1" text="Command needs 3+, and hits."/>
    </step>
    <step n="12" after="11" roll="strike" team="a1" dice="4">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="4" needs="3" successes="1" text="Rifle team 1 needs 3+, and hits."/>
    </step>
    <step n="13" after="12" roll="strike" team="a2" dice="3">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a2" other="d2" dice="3" needs="3" successes="1" text="Rifle team 2 needs 3+, and hits."/>
      <event type="note" rule="fow2.strike" stage="strike" round="1" team="a3" other="d2" text="Rifle team 3 cannot strike: Grenadier team 2 is 2.44″ away, outside 2″."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="14" after="13" question="allocate" team="a0" chosen="d2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a0" text="Heer, allocating a hit: Grenadier team 2."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d2" other="a0" text="Grenadier team 2 takes the hit from Command."/>
    </step>
    <step n="15" after="14" question="allocate" team="a1" chosen="d1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="Heer, allocating a hit: Grenadier team 1."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d1" other="a1" text="Grenadier team 1 takes the hit from Rifle team 1."/>
    </step>
    <step n="16" after="15" question="allocate" team="a2" chosen="d0">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a2" text="Heer, allocating a hit: Leutnant."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d0" other="a2" text="Leutnant takes the hit from Rifle team 2."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d0" status="destroyed" on="yes" text="Leutnant is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d1" status="destroyed" on="yes" text="Grenadier team 1 is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d2" status="destroyed" on="yes" text="Grenadier team 2 is destroyed."/>
      <event type="stage" rule="fow2.advance" stage="advance" round="1" text="Advance"/>
    </step>
    <step n="17" after="16" question="advance" team="a1" chosen="advance">
      <event type="choice" rule="fow2.advance" stage="advance" round="1" team="a1" other="d1" text="US Army chose “Advance”."/>
      <event type="move" rule="fow2.advance" stage="advance" round="1" team="a1" other="d1" path="12.2,11.254921 12.2,9.7" facing="0" text="Rifle team 1 crosses the wall into the place of Grenadier team 1."/>
      <event type="note" rule="fow2.win" stage="advance" round="1" team="a3" other="s1" text="The fight goes on: SMG team is still within 4″ of Rifle team 3."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="1" text="Motivation"/>
      <event type="note" rule="fow2.motivation" stage="motivation" round="1" group="ger2" text="Support Section was not hit, and passes without a roll."/>
    </step>
    <step n="18" after="17" question="response" group="ger2" chosen="break-off" by="player">
      <event type="choice" rule="fow2.motivation" stage="motivation" round="1" group="ger2" text="Heer chose “Break off”."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="1" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="1" group="ger2" text="Support Section breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
    </step>
    <step n="19" after="18" question="break-off" team="s1" x="25.370339" y="4.077856" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="s1" path="22.6,9.4 25.370339,4.077856" facing="180" text="SMG team falls back 6.00″."/>
      <event type="stage" rule="fow2.capture" stage="capture" round="1" text="Capture"/>
      <event type="note" rule="fow2.capture" stage="capture" round="1" text="Nobody is captured."/>
      <event type="note" rule="fow2.win" stage="capture" round="1" group="us1" outcome="attacker-wins" text="Victory for 1st Platoon: nobody from this fight is left to oppose it within 4″."/>
      <comment text="The assault is won once no enemy in it is left within 4″ of an assaulting team."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="20" after="19" question="consolidate" team="a0" x="15.568628" y="11.417022" facing="0"/>
    <step n="21" after="20" question="consolidate" team="a2" x="17.2" y="10.859843" facing="0"/>
    <step n="22" after="21" question="consolidate" team="a1" x="12.2" y="9.7" facing="0"/>
    <step n="23" after="22" question="consolidate" team="a3" x="19.261581" y="13.30082" facing="0"/>
    <step n="24" after="23" question="consolidate" team="a4" x="9.4" y="13.8" facing="20">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="us1" text="1st Platoon holds the ground that it has won."/>
    </step>
  </history>
</scenario>
