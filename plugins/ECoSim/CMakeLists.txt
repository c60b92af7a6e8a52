nearmiss_module(ECoSim LINK nearmiss_traffic)
