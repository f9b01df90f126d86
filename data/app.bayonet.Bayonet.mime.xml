<?xml version="1.0" encoding="UTF-8"?>
<!-- It does not claim *.xml: a desktop would then take other programs' files for scenarios. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bayonet-scenario+xml">
    <comment>Bayonet scenario</comment>
    <comment xml:lang="de">Bayonet-Szenario</comment>
    <comment xml:lang="fr">scénario Bayonet</comment>
    <sub-class-of type="application/xml"/>
    <icon name="app.bayonet.Bayonet"/>
    <glob pattern="*.bayonet.xml"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="&lt;scenario version=">
        <match type="string" offset="0:256" value=" rules="/>
      </match>
    </magic>
  </mime-type>
</mime-info>
