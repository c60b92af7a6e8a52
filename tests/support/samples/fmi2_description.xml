<?xml version="1.0" encoding="UTF-8"?>
<!-- Of tests/planners/fixtures/fmu.cpp. -->
<fmiModelDescription fmiVersion="2.0" modelName="follower" guid="follower-token" version="2.4.1" variableNamingConvention="structured">
  <CoSimulation modelIdentifier="follower" canHandleVariableCommunicationStepSize="true"/>
  <DefaultExperiment startTime="0" stepSize="0.1"/>
  <VendorAnnotations>
    <Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp version="1.6.0" osi-version="3.8.0"/></Tool>
  </VendorAnnotations>
  <ModelVariables>
    <ScalarVariable name="OSMPSensorViewIn.base.lo" valueReference="0" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewIn" role="base.lo" mime-type="application/x-open-simulation-interface; type=SensorView; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewIn.base.hi" valueReference="1" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewIn" role="base.hi" mime-type="application/x-open-simulation-interface; type=SensorView; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewIn.size" valueReference="2" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewIn" role="size" mime-type="application/x-open-simulation-interface; type=SensorView; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficUpdateOut.base.lo" valueReference="3" causality="output" variability="discrete" initial="exact"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficUpdateOut" role="base.lo" mime-type="application/x-open-simulation-interface; type=TrafficUpdate; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficUpdateOut.base.hi" valueReference="4" causality="output" variability="discrete" initial="exact"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficUpdateOut" role="base.hi" mime-type="application/x-open-simulation-interface; type=TrafficUpdate; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficUpdateOut.size" valueReference="5" causality="output" variability="discrete" initial="exact"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficUpdateOut" role="size" mime-type="application/x-open-simulation-interface; type=TrafficUpdate; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficCommandIn.base.lo" valueReference="6" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficCommandIn" role="base.lo" mime-type="application/x-open-simulation-interface; type=TrafficCommand; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficCommandIn.base.hi" valueReference="7" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficCommandIn" role="base.hi" mime-type="application/x-open-simulation-interface; type=TrafficCommand; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPTrafficCommandIn.size" valueReference="8" causality="input" variability="discrete"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPTrafficCommandIn" role="size" mime-type="application/x-open-simulation-interface; type=TrafficCommand; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPGroundTruthInit.base.lo" valueReference="9" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPGroundTruthInit" role="base.lo" mime-type="application/x-open-simulation-interface; type=GroundTruth; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPGroundTruthInit.base.hi" valueReference="10" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPGroundTruthInit" role="base.hi" mime-type="application/x-open-simulation-interface; type=GroundTruth; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPGroundTruthInit.size" valueReference="11" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPGroundTruthInit" role="size" mime-type="application/x-open-simulation-interface; type=GroundTruth; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfigRequest.base.lo" valueReference="12" causality="calculatedParameter" variability="fixed"><Integer/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfigRequest" role="base.lo" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfigRequest.base.hi" valueReference="13" causality="calculatedParameter" variability="fixed"><Integer/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfigRequest" role="base.hi" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfigRequest.size" valueReference="14" causality="calculatedParameter" variability="fixed"><Integer/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfigRequest" role="size" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfig.base.lo" valueReference="15" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfig" role="base.lo" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfig.base.hi" valueReference="16" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfig" role="base.hi" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="OSMPSensorViewInConfig.size" valueReference="17" causality="parameter" variability="fixed"><Integer start="0"/>
      <Annotations><Tool name="net.pmsf.osmp" xmlns:osmp="http://xsd.pmsf.net/OSISensorModelPackaging"><osmp:osmp-binary-variable name="OSMPSensorViewInConfig" role="size" mime-type="application/x-open-simulation-interface; type=SensorViewConfiguration; version=3.8.0"/></Tool></Annotations></ScalarVariable>
    <ScalarVariable name="headway" valueReference="20" causality="parameter" variability="fixed"><Real start="1.5"/></ScalarVariable>
    <ScalarVariable name="fault_speed" valueReference="21" causality="parameter" variability="fixed"><Real start="0"/></ScalarVariable>
    <ScalarVariable name="fault" valueReference="22" causality="parameter" variability="fixed"><Integer start="0"/></ScalarVariable>
    <ScalarVariable name="steers" valueReference="23" causality="parameter" variability="fixed"><Boolean start="false"/></ScalarVariable>
    <ScalarVariable name="states_pose" valueReference="24" causality="parameter" variability="fixed"><Boolean start="true"/></ScalarVariable>
    <ScalarVariable name="record" valueReference="25" causality="parameter" variability="fixed"><String start=""/></ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs><Unknown index="4"/><Unknown index="5"/><Unknown index="6"/></Outputs>
    <InitialUnknowns><Unknown index="13"/><Unknown index="14"/><Unknown index="15"/></InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
