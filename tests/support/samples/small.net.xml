<net><location netOffset="-500000.00,-5400000.00" projParameter="+proj=utm +zone=32 +ellps=WGS84"/>
<edge id=":j_0" function="internal"><lane id=":j_0_0" index="0" speed="10" shape="690100.001,-1.6 690110.001,-1.6"/></edge>
<edge id="a"><lane id="a_0" index="0" speed="13.89" shape="690000.001,-1.6 690100.001,-1.6"/></edge>
<edge id="b"><lane id="b_0" index="0" speed="8.33" shape="690110.001,-1.6,0 690200.001,-1.6,4"/></edge>
<edge id="rail"><lane id="rail_0" index="0" allow="rail" speed="30" shape="0,50 100,50"/></edge>
<tlLogic id="j" offset="2"><phase duration="30" state="G"/><phase duration="20" state="r"/></tlLogic>
<connection from="a" to="b" fromLane="0" toLane="0" via=":j_0_0" tl="j" linkIndex="0" dir="s" state="O"/>
<connection from=":j_0" to="b" fromLane="0" toLane="0" dir="s" state="M"/></net>
