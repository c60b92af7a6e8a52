find_package(Eigen3 REQUIRED NO_MODULE)
nearmiss_module(ScenarioControl LINK Events nearmiss_request Eigen3::Eigen)
