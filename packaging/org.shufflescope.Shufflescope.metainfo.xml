<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shufflescope.Shufflescope</id>
  <name>Shufflescope</name>
  <summary>Watch a MapReduce job step by step</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Shufflescope runs a MapReduce job on your file as Hadoop would, and shows each record going through map,
      partition, sort, group and reduce.
    </p>
    <ul>
      <li>Teach secondary sort with lessons, prediction questions and slides</li>
      <li>Find out why a comparator or a partitioner gives the wrong result</li>
      <li>Sort a large file quickly, and export it</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.shufflescope.Shufflescope.desktop</launchable>
  <provides>
    <binary>shufflescope</binary>
    <binary>shufflescope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
