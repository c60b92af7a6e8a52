#include "runtime/plugin/module.h"

#include "plugins/HtmlReport/Source/page.h"
#include "plugins/HtmlReport/Source/summary_page.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/file_format.h"
#include "runtime/extension/reviews.h"

namespace nearmiss::html {
namespace {

class ReportFormat : public FileFormat {
public:
    Traits traits() const override { return {.title = phrase("Report with pictures"), .writes = true}; }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        return {{file, page_of(scenario, file.stem().string())}};
    }
};

class SummaryPage : public SummaryFormat {
public:
    std::string bytes_of(const Json& summary) const override { return summary_page_of(summary); }
};

}  // namespace
}  // namespace nearmiss::html

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::html::ReportFormat>("html");
    context.add<nearmiss::SummaryFormat, nearmiss::html::SummaryPage>("html");
}
