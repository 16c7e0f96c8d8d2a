#!/bin/sh
# Installs lib into a scratch Maven repository, and runs examples/uses-lib against that.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS-}"

# Your own repository is only read, as a cache in front of Maven Central.
cache="<id>cache</id><url>file://$HOME/.m2/repository</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
cat >"$scratch/settings.xml" <<END
<settings>
  <localRepository>$scratch/repository</localRepository>
  <profiles><profile>
    <id>cached</id>
    <repositories><repository>$cache</repository></repositories>
    <pluginRepositories><pluginRepository>$cache</pluginRepository></pluginRepositories>
  </profile></profiles>
  <activeProfiles><activeProfile>cached</activeProfile></activeProfiles>
</settings>
END
maven() { mvn --batch-mode --quiet --settings "$scratch/settings.xml" "$@"; }

maven --projects lib --also-make -Dmaven.test.skip=true install
ls "$scratch"/repository/passbook/passbook-lib/*/*-sources.jar "$scratch"/repository/passbook/passbook-lib/*/*-javadoc.jar
cp -R examples/uses-lib "$scratch"
maven --file "$scratch/uses-lib/pom.xml" compile exec:java
