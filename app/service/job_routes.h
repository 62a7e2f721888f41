#pragma once

#include "app/service/job_queue.h"
#include "app/service/request.h"

/// The routes that answer with a job's id. Each throws Failure at a request that is refused at once.
namespace lw::service {

Work buildModel(const Request& request);
Work buildModelAndCompute(const Request& request);
Work addRequirements(const Request& request);
Work deleteRequirements(const Request& request);
Work reqOrganization(const Request& request);
Work newReqOrganization(const Request& request);
Work reqProject(const Request& request);
Work withinProject(const Request& request);
Work projectProject(const Request& request);
Work buildClusters(const Request& request);
Work buildClustersAndCompute(const Request& request);
Work batchProcess(const Request& request);

} // namespace lw::service
