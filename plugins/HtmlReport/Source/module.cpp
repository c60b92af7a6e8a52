#include "runtime/plugin/module.h"

#include "plugins/HtmlReport/Source/page.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/file_format.h"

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

}  // namespace
}  // namespace nearmiss::html

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::html::ReportFormat>("html");
}
