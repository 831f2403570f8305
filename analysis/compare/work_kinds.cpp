#include "analysis/compare/work_kinds.h"

#include "model/collective_type.h"

namespace analysis::compare {

Overhead overheadOfWork(const model::Rank& rank, model::SliceId id) {
    const model::Label& label = rank.labelOf(id);
    if (rank.slices.kind[id] != model::SliceKind::Kernel)
        return rank.slices.kind[id] == model::SliceKind::Copy ? Overhead::Copy : Overhead::None;
    std::string_view name = rank.strings[label.type != 0 ? label.type : label.name];
    if (model::containsAnyOf(rank.strings[label.core], {"AI_CPU", "AICPU"}) ||
        model::containsAnyOf(name, {"AiCpu"}))
        return Overhead::AiCpu;
    // aclnn<interface>_<step>_<type>, and the conversions that the compiler inserts: trans_<type>_<number>
    name.remove_prefix(name.starts_with("aclnn") ? name.rfind('_') + 1 : name.starts_with("trans_") ? 6 : 0);
    name.remove_prefix(name.rfind('/') + 1);
    if (name.starts_with("Cast") ||
        model::containsAnyOf(name, {"WithCast", "16_copy_kernel", "convertTensor"}))
        return Overhead::Cast;
    if (model::startsWithAnyOf(name, {"TransData", "Transpose"}) ||
        model::containsAnyOf(name, {"nchwToNhwc", "nhwcToNchw", "tensorTransform"}))
        return Overhead::Layout;
    return model::startsWithAnyOf(name, {"TensorMove", "ViewCopy", "AsStrided"}) ||
                   model::containsAnyOf(name, {"direct_copy_kernel"})
               ? Overhead::Copy
               : Overhead::None;
}

HostCall kindOfHostCall(const model::Label& label, model::SliceKind kind) {
    return kind == model::SliceKind::Runtime                      ? HostCall::Runtime
           : label.activity == model::Activity::DataLoading       ? HostCall::DataLoading
           : label.activity == model::Activity::GarbageCollection ? HostCall::GarbageCollection
           : label.dispatched                                     ? HostCall::Operator
                                                                  : HostCall::Other;
}

// The libraries differ in which variant of a collective they name.
std::string pairingCollective(const model::Rank& rank, const model::Label& label) {
    const std::string type = model::typeInName(rank.strings[label.type != 0 ? label.type : label.name]);
    return type.starts_with("alltoall") ? "alltoall"
           : type == "batchsendrecv"    ? "sendrecv"
           : type.empty()               ? std::string(rank.strings[label.name])
                                        : type;
}

} // namespace analysis::compare
