#include "analysis/precheck/mismatches.h"

#include "analysis/words.h"

namespace analysis::precheck {

model::Diagnostics mismatchesOf(const Review& review) {
    using model::Severity;
    if (!review.gpu)
        return {};
    const std::string& npu = review.npu->path;
    const std::string& gpu = review.gpu->path;
    if (std::ranges::all_of(review.links, [](Review::Link link) { return link.gpu == none; }))
        return {
            {Severity::Error,
             npu,
             {},
             filled(Words::tr("No output here is also in %1, so nothing was compared. Run acc_check on both "
                              "devices with the same dump.json."),
                    gpu)}};
    model::Diagnostics all;
    const auto say = [&](Concern concern, const std::string& file, const std::string& pattern,
                         Severity severity = Severity::Warning) {
        const auto has = [concern](const Call& call) { return call.concerns.has(concern); };
        if (const auto first = std::ranges::find_if(review.calls, has); first != review.calls.end())
            all.push_back(
                {severity, file, {}, filled(pattern, first->name), std::ranges::count_if(review.calls, has)});
    };
    say(Concern::MissingOnGpu, gpu,
        Words::tr(
            "The GPU's file lacks outputs of %1, which were not compared. It may be cut short, or be of "
            "another dump."));
    say(Concern::MissingOnNpu, npu,
        Words::tr(
            "The NPU's file lacks outputs of %1, which were not compared. It may be cut short, or be of "
            "another dump."));
    say(Concern::OtherTensor, npu,
        Words::tr("%1 has another dtype or shape on the GPU. The sides may be of different dumps."));
    say(Concern::Repeated, npu,
        Words::tr("One of the two files has an output of %1 more than once. The GPU's first row is used."));
    say(Concern::BadRow, npu,
        Words::tr(
            "%1 was skipped, as its name has another form or a number that its standard needs is unusable."));
    say(Concern::BlankMetrics, npu, Words::tr("%1 has blank metrics, which msprobe takes for no error."));
    say(Concern::BlankOnGpu, gpu,
        Words::tr("The GPU has no numbers for %1, which was held to the least error of its dtype instead."),
        Severity::Note);
    if (review.writtenForLists)
        all.push_back({Severity::Note,
                       npu,
                       {},
                       Words::tr("An older msprobe wrote this file, for standards that go by the API's name. "
                                 "Their verdicts stand beside those of 26.0.0.")});
    return all;
}

} // namespace analysis::precheck
