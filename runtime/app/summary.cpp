#include "runtime/app/summary.h"

#include "runtime/core/input_files.h"
#include "runtime/extension/reviews.h"

namespace nearmiss {

void write_summary(PluginHost& host, const Json& summary, const std::filesystem::path& file) {
    if (summary.contains("campaign")) {
        const std::filesystem::path report = summary.at("campaign").at("report").get<std::string>();
        if (is_among(file, {&report, 1}))
            throw Error("{}: is the campaign's own report; choose another name", file.string());
    }
    write_file(file, naming_file(file, [&] {
                   return host.get<SummaryFormat>(extension_of(file)).bytes_of(summary);
               }));
}

}  // namespace nearmiss
