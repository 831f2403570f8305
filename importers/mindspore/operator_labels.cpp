// Joins the timeline's names to the tables that know an operator's scope, type and tensors.
#include "importers/io/lenient_json.h"
#include "importers/labels/label_details.h"
#include "importers/mindspore/readers.h"
#include "importers/tables/csv_reader.h"

namespace importers::mindspore {
namespace {

struct OperatorFacts {
    std::string fullName;
    std::string kind; // packed details, as are the tensors
    std::string tensors;
};

// By full name and by short name.
using OperatorIndex = std::map<std::string, OperatorFacts, std::less<>>;

// From {"input_0": {"format": …, "data_type": …, "shape": "2,3"}, "output_0": …}.
std::string tensorDetails(std::string_view json) {
    std::string shapes, dtypes, formats, outputs;
    for (const JsonMember& tensor : LenientJson::membersOf(json)) {
        const JsonMembers fields = LenientJson::membersOf(tensor.value.raw);
        std::string shape = memberOf(fields, "shape").text();
        std::erase_if(shape, [](char c) { return c == '[' || c == ']'; });
        if (!lowerAscii(tensor.key.raw).starts_with("input")) {
            outputs.append(shape).push_back(';');
            continue;
        }
        constexpr std::string_view typePrefix = "NUMBER_TYPE_";
        const std::string type = memberOf(fields, "data_type").text();
        shapes.append(shape).push_back(';');
        dtypes.append(type, type.starts_with(typePrefix) ? typePrefix.size() : 0).push_back(';');
        formats.append(memberOf(fields, "format").text()).push_back(';');
    }
    std::string packed;
    addDetail(packed, Detail::Shapes, shapes);
    addDetail(packed, Detail::Dtypes, dtypes);
    addDetail(packed, Detail::Formats, formats);
    addDetail(packed, Detail::OutputShapes, outputs);
    return packed;
}

// A name that comes again, in another scope or with other shapes, keeps only what its rows agree on.
void remember(OperatorIndex& index, std::string_view name, const OperatorFacts& facts) {
    OperatorFacts& known = index.try_emplace(std::string(name), facts).first->second;
    for (const auto field : {&OperatorFacts::fullName, &OperatorFacts::kind, &OperatorFacts::tensors}) {
        if (known.*field != facts.*field)
            (known.*field).clear();
    }
}

OperatorIndex readOperators(const QString& path, bool isFramework, Capture& capture) {
    constexpr std::string_view expected[] = {"full_op_name", "full_kernel_name", "op_full_name",  "op_type",
                                             "kernel_type",  "execution_time",   "task_duration", "op_info"};
    CsvReader csv(path, expected, capture.context.stop);
    const CsvColumn name = csv.column({"full_op_name", "full_kernel_name", "op_full_name"});
    const CsvColumn type = csv.column({"op_type", "kernel_type"});
    // Beside op_type, kernel_type is the core.
    const CsvColumn core =
        csv.column({"op_type"}) ? csv.column({"task_type", "kernel_type"}) : csv.column({"task_type"});
    const CsvColumn info = csv.column({"op_info", "kernel_info"});
    OperatorIndex index;
    while (csv.require(name, "full_op_name") && csv.next()) {
        OperatorFacts facts{std::string(csv.text(name))};
        if (facts.fullName.empty()) {
            csv.drop(name);
            continue;
        }
        addDetail(facts.kind, Detail::Type, csv.text(type));
        addDetail(facts.kind, Detail::Core, csv.text(core));
        facts.tensors = tensorDetails(csv.text(info));
        remember(index, facts.fullName, facts);
        remember(index, shortName(facts.fullName), facts);
    }
    if (isFramework) { // the others are tables, and speak for themselves
        capture.report(csv.diagnostics());
        if (!csv.usable())
            capture.damagedFiles[static_cast<std::size_t>(model::Topic::Shapes)] = path;
    }
    return index;
}

model::Activity activityInScope(std::string_view fullName, model::Activity otherwise) {
    if (fullName.starts_with("Gradients/"))
        return model::Activity::Backward;
    return fullName.starts_with("optimizer-") || containsAnyOf(fullName, {"/optimizer-"})
               ? model::Activity::Optimiser
               : otherwise;
}

} // namespace

std::string_view shortName(std::string_view name) {
    name.remove_prefix(name.rfind('/') + 1);
    // A collective of the step trace is "stream_<stream>_<index>_AllReduce-op1".
    if (name.starts_with("stream_"))
        name.remove_prefix(std::min(name.size(), name.find_first_not_of("0123456789_", name.find('_'))));
    return name;
}

void describeOperators(const RankFiles& files, Capture& capture, model::Rank& rank) {
    OperatorIndex index;
    for (const File file : {File::Framework, File::GpuOperators, File::CpuOperators, File::AiCoreOperators}) {
        if (!files[file].isEmpty() && rank.slices.size() > 0)
            index.merge(readOperators(files[file], file == File::Framework, capture));
    }
    std::vector<bool> done(rank.labels.size());
    for (model::SliceId id = 0, end = rank.recordedSlices().end; id < end; ++id) {
        const model::SliceKind kind = rank.slices.kind[id];
        const model::LabelId labelId = rank.slices.label[id];
        if (done[labelId] || (!model::isKernelOrCollective(kind) && kind != model::SliceKind::Operator))
            continue;
        done[labelId] = true;
        const std::string name(rank.name(id));
        const std::string_view own = shortName(name);
        const std::string_view core = capture.records.keys.labels[labelId][2];
        std::string details;
        addDetail(details, Detail::Core, core);
        if (const std::size_t number = own.rfind("-op"); number != std::string_view::npos || core == "AI_CPU")
            addDetail(details, Detail::Type, own.substr(0, number));
        const auto found = index.contains(name) ? index.find(name) : index.find(own);
        if (found != index.end())
            details.append(found->second.kind).append(found->second.tensors);
        model::Label& label = rank.labels[labelId];
        label = describeLabel(label, details, rank.strings);
        label.receives = label.receives || rank.strings[label.type] == "Receive";
        const bool scoped = name.find('/') != std::string::npos || found == index.end();
        label.activity = activityInScope(scoped ? name : found->second.fullName, label.activity);
    }
}

} // namespace importers::mindspore
