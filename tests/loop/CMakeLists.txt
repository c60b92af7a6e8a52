nearmiss_tests(loop nearmiss_traffic)
