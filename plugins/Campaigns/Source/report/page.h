#pragma once

#include "plugins/Campaigns/Source/report/tally.h"

namespace nearmiss::campaigns {

/// report.html, of a finished tally. It needs no other file, and is laid out for print too.
void write_page(const CampaignSummary& summary, Tally& tally, std::ostream& to);

}  // namespace nearmiss::campaigns
