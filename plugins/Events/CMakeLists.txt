nearmiss_module(Events LINK nearmiss_request)
