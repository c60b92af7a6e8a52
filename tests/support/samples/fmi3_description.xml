<?xml version="1.0" encoding="UTF-8"?>
<!-- Of tests/planners/fixtures/fmu.cpp. -->
<fmiModelDescription fmiVersion="3.0" modelName="follower" instantiationToken="follower-token" version="2.4.1" variableNamingConvention="structured">
  <CoSimulation modelIdentifier="follower" canHandleVariableCommunicationStepSize="true"/>
  <DefaultExperiment startTime="0" stepSize="0.1"/>
  <ModelVariables>
    <Float64 name="time" valueReference="99" causality="independent" variability="continuous"/>
    <Binary name="OSMPSensorViewIn" valueReference="0" causality="input" variability="discrete" mimeType="application/x-open-simulation-interface; type=SensorView; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewIn" role="full" mime-type="application/x-open-simulation-interface; type=SensorView; version=3.8.0"/></Annotation></Annotations><Start value=""/></Binary>
    <Binary name="OSMPTrafficUpdateOut" valueReference="3" causality="output" variability="discrete" initial="exact" mimeType="application/x-open-simulation-interface; type=TrafficUpdate; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficUpdateOut" role="full" mime-type="application/x-open-simulation-interface; type=TrafficUpdate; version=3.8.0"/></Annotation></Annotations><Start value=""/></Binary>
    <Binary name="OSMPTrafficCommandIn" valueReference="6" causality="input" variability="discrete" mimeType="application/x-open-simulation-interface; type=TrafficCommand; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficCommandIn" role="full" mime-type="application/x-open-simulation-interface; type=TrafficCommand; version=3.8.0"/></Annotation></Annotations><Start value=""/></Binary>
    <Binary name="OSMPGroundTruthInit" valueReference="9" causality="parameter" variability="fixed" mimeType="application/x-open-simulation-interface; type=GroundTruth; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPGroundTruthInit" role="full" mime-type="application/x-open-simulation-interface; type=GroundTruth; version=3.8.0"/></Annotation></Annotations><Start value=""/></Binary>
    <Binary name="OSMPSensorViewInConfigRequest" valueReference="12" causality="calculatedParameter" variability="fixed" mimeType="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfigRequest" role="full" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Annotation></Annotations></Binary>
    <Binary name="OSMPSensorViewInConfig" valueReference="15" causality="parameter" variability="fixed" mimeType="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0">
      <Annotations><Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfig" role="full" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Annotation></Annotations><Start value=""/></Binary>
    <Float64 name="headway" valueReference="20" causality="parameter" variability="fixed" start="1.5"/>
    <Float64 name="fault_speed" valueReference="21" causality="parameter" variability="fixed" start="0"/>
    <Int32 name="fault" valueReference="22" causality="parameter" variability="fixed" start="0"/>
    <Boolean name="steers" valueReference="23" causality="parameter" variability="fixed" start="false"/>
    <Boolean name="states_pose" valueReference="24" causality="parameter" variability="fixed" start="true"/>
    <String name="record" valueReference="25" causality="parameter" variability="fixed"><Start value=""/></String>
  </ModelVariables>
  <ModelStructure>
    <Output valueReference="3"/>
    <InitialUnknown valueReference="12"/>
  </ModelStructure>
  <Annotations>
    <Annotation type="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp version="1.6.0" osi-version="3.8.0"/></Annotation>
  </Annotations>
</fmiModelDescription>
