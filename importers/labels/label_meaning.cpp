#include "importers/labels/label_meaning.h"

#include "importers/text_tests.h"

namespace importers {
namespace {

using model::Activity;
using model::ComputeClass;

constexpr std::string_view modulePrefix = "nn.Module: ";

// A frame's path is relative to whichever entry of sys.path holds it, so its first part names the package.
bool isUserFrame(std::string_view name) {
    const std::size_t file = name.find(".py(");
    if (file == std::string_view::npos ||
        containsAnyOf(name, {"site-packages", "dist-packages", "/lib/python"}))
        return false;
    return !isAnyOf(name.substr(0, std::min(file, name.find_first_of("/\\"))), {"torch",
                                                                                "torch_npu",
                                                                                "mindspore",
                                                                                "numpy",
                                                                                "triton",
                                                                                "typing_extensions",
                                                                                "_collections_abc",
                                                                                "_weakrefset",
                                                                                "abc",
                                                                                "asyncio",
                                                                                "collections",
                                                                                "concurrent",
                                                                                "contextlib",
                                                                                "copy",
                                                                                "copyreg",
                                                                                "dataclasses",
                                                                                "enum",
                                                                                "functools",
                                                                                "genericpath",
                                                                                "hashlib",
                                                                                "hmac",
                                                                                "importlib",
                                                                                "inspect",
                                                                                "json",
                                                                                "logging",
                                                                                "multiprocessing",
                                                                                "os",
                                                                                "pickle",
                                                                                "posixpath",
                                                                                "queue",
                                                                                "random",
                                                                                "re",
                                                                                "runpy",
                                                                                "selectors",
                                                                                "socket",
                                                                                "tempfile",
                                                                                "threading",
                                                                                "traceback",
                                                                                "types",
                                                                                "typing",
                                                                                "warnings",
                                                                                "weakref"});
}

Activity activityOfFrame(std::string_view name) {
    if (name.starts_with(modulePrefix))
        return Activity::Module;
    if (isAnyOf(name, {"<built-in function collect>", "Python GC"}))
        return Activity::GarbageCollection;
    if (name.ends_with(": __next__") && containsAnyOf(name, {"dataloader.py(", "iterators.py("}))
        return Activity::DataLoading;
    return isUserFrame(name) ? Activity::UserCode : Activity::None;
}

bool isBackwardNode(std::string_view name) {
    return startsWithAnyOf(name, {"autograd::engine::", "torch::autograd::", "Gradients/"}) ||
           name.substr(0, name.find_last_not_of("0123456789") + 1).ends_with("Backward");
}

Activity activityOf(std::string_view name, std::string_view category) {
    if (category == "python_function")
        return activityOfFrame(name);
    const std::string_view call = name.substr(name.find('@') + 1); // without CANN's layer
    if (startsWithAnyOf(name, {"enumerate(DataLoader)", "enumerate(DataPipe)", "Dataset::", "GetNext"}) ||
        containsAnyOf(name, {"/GetNext-op"}))
        return Activity::DataLoading;
    if (name.starts_with("Optimizer.") || containsAnyOf(name, {"/optimizer-"}))
        return Activity::Optimiser;
    if (category == "GC" || isAnyOf(name, {"GC", "Python GC"}))
        return Activity::GarbageCollection;
    if (isAnyOf(call,
                {"opCompile", "aclopCompile", "Runtime Triggered Module Loading", "Lazy Function Loading"}) ||
        startsWithAnyOf(name, {"cuModuleLoad", "cuLibraryLoad", "nvrtc"}) || name.ends_with("(dynamo_timed)"))
        return Activity::Compilation;
    if ((startsWithAnyOf(call, {"cu", "hip", "aclrt", "Stream", "Device", "Event"}) &&
         containsAnyOf(call, {"Synchronize"})) ||
        isAnyOf(call,
                {"cudaMemcpy", "cudaFree", "hipMemcpy", "hipMemcpyWithStream", "hipFree", "aclrtMemcpy"}))
        return Activity::Sync;
    return isBackwardNode(name) && !name.starts_with("aclnn") ? Activity::Backward : Activity::None;
}

ComputeClass classOf(std::string_view typeOrName, std::string_view core) {
    // A GPU kernel's parameters name types that have nothing to do with what it computes.
    std::string name = lowerAscii(typeOrName.substr(0, typeOrName.find('(', 1)));
    for (const std::string_view misleading : {"conver", "fbgemm"}) {
        for (std::size_t at = 0; (at = name.find(misleading)) != std::string::npos;)
            name.erase(at, misleading.size());
    }
    if (containsAnyOf(name, {"attention", "flash", "fmha", "attn", "sdpa"}))
        return ComputeClass::Attention;
    if (containsAnyOf(name, {"conv", "fprop", "dgrad", "wgrad", "winograd", "scudnn", "hcudnn"}))
        return ComputeClass::Convolution;
    if (containsAnyOf(name, {"matmul", "gemm", "gemv", "nvjet", "splitkreduce", "mmbackward"}) ||
        name.starts_with("cijk_") ||
        isAnyOf(name, {"aten::mm", "aten::bmm", "aten::addmm", "aten::baddbmm", "aten::linear", "aten::mv"}))
        return ComputeClass::Matmul;
    // On the older Ascend chips, AI_CORE runs the vector work too.
    const bool onVector = core.empty() || containsAnyOf(core, {"VECTOR", "AIV", "CUDA", "AI_CORE"});
    return onVector ? ComputeClass::Vector : ComputeClass::Other;
}

// NVIDIA's kernels say in their names which instructions they use.
bool usesTensorCores(std::string_view name) {
    return containsAnyOf(name, {"h884",
                                "s884",
                                "h1688",
                                "s1688",
                                "c1688",
                                "i8816",
                                "16816",
                                "hmma",
                                "imma",
                                "gmma",
                                "wmma",
                                "tensorop",
                                "TensorOp",
                                "nvjet",
                                "flash_fwd_kernel",
                                "flash_bwd_dq_dk_dv",
                                "fmha",
                                "conv1x1",
                                "conv2d_c1_k1",
                                "direct_group",
                                "dgrad_1x1_stride_2x2",
                                "first_layer_wgrad_kernel"}) ||
           (containsAnyOf(name, {"xmma"}) && containsAnyOf(name, {"gemm", "conv"}) &&
            !containsAnyOf(name, {"ffma"}));
}

} // namespace

void interpretLabel(model::Label& label, model::StringPool& strings) {
    const std::string name(strings[label.name]);
    const std::string category(strings[label.category]);
    label.activity = activityOf(name, category);
    if (label.activity == Activity::Module)
        label.type = strings.intern(std::string_view(name).substr(modulePrefix.size()));
    if (isAnyOf(category, {"kernel", "Kernel"}))
        label.core = strings.intern(name.starts_with("nccl")   ? "NCCL"
                                    : name.starts_with("rccl") ? "RCCL"
                                    : usesTensorCores(name)    ? "Tensor Core"
                                                               : "CUDA Core");
    const std::string_view core = strings[label.core];

    if (category != "python_function")
        label.computeClass = classOf(label.type != 0 ? strings[label.type] : name, core);
    label.matrixCore = isAnyOf(core, {"Tensor Core", "MIX_AIC"}) ||
                       (core == "AI_CORE" && label.computeClass != ComputeClass::Vector);
    label.dispatched = containsAnyOf(name, {"::"});
    label.receives = startsWithAnyOf(name, {"hcom_receive", "hcom_Receive"});
}

} // namespace importers
