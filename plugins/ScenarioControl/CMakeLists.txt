find_package(Eigen3 REQUIRED NO_MODULE)
nearmiss_module(ScenarioControl LINK nearmiss_scene Eigen3::Eigen)
