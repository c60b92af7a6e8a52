#include "runtime/plugin/module.h"

#include "runtime/evidence/review_file.h"
#include "runtime/evidence/review_summary.h"
#include "runtime/evidence/sign_off.h"

namespace nearmiss {
namespace {

class StoredReviews final : public Reviews {
public:
    explicit StoredReviews(PluginHost& host) : host_(host) {}

    void complete(Scenario& scenario, const std::filesystem::path& file) const override {
        if (const std::filesystem::path beside = review_file_of(file); std::filesystem::exists(beside)) {
            set_review(scenario, read_review_file(beside));
            naming_file(beside, [&] { validate(scenario); });
        }
        check_sign_off(scenario);
    }

    Json summary_of(const std::filesystem::path& folder, const Progress& progress) const override {
        return nearmiss::summary_of(read_queue(host_, folder, progress));
    }

private:
    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<Reviews, StoredReviews>(std::string(reviews_name), context.host);
}
