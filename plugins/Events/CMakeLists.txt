find_package(Eigen3 REQUIRED NO_MODULE)
nearmiss_module(Events LINK nearmiss_request Eigen3::Eigen)
