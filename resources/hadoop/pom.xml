<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>shufflescope</groupId>
  <artifactId>job</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.source>{{release}}</maven.compiler.source>
    <maven.compiler.target>{{release}}</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>3.4.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
