#include "analysis/config_check/impact.h"

#include "analysis/words.h"

#include <QRegularExpression>

namespace analysis::config {
namespace {

using model::config::Check;
using model::config::SettingRow;
using model::config::Value;

// The first that matches the name counts. Names are matched in lower case, with _ for -.
struct NameMeaning {
    NameMeaning(const char* names, Impact impact, std::string (*reason)())
        : pattern(names), impact(impact), reason(reason) {}

    QRegularExpression pattern;
    Impact impact;
    std::string (*reason)();
};

std::string hostOrPathReason() {
    return Words::tr("A host, path or name, which differs between any two jobs.");
}

std::string seedReason() {
    return Words::tr("Another seed gives other weights, batches and dropout.");
}

std::string precisionReason() {
    return Words::tr("Sets the precision in which the model computes.");
}

std::string speedReason() {
    return Words::tr("Affects speed, memory or logging, not results.");
}

std::string kernelReason() {
    return Words::tr("Picks other kernels, which round differently.");
}

std::string determinismReason() {
    return Words::tr("Decides whether sums keep their order from run to run.");
}

const std::vector<NameMeaning>& variableMeanings() {
    using enum Impact;
    static const std::vector<NameMeaning> all{
        {"[th]f32", Numerics,
         [] { return Words::tr("Lets float32 matmuls drop precision, or forbids it."); }},
        {"determinis|^cublas_workspace_config$|matmul_(k_shift|shuffle_k)", Numerics, determinismReason},
        {"^[nh]ccl_(algo|proto|nvls_enable|collnet_enable|op_expansion_mode)$", Numerics,
         [] { return Words::tr("Changes the order in which collectives add up."); }},
        {"inf_nan_mode|overflow_mode", Numerics,
         [] { return Words::tr("Decides whether an overflow gives Inf or saturates."); }},
        {"(^|_)seed$|^pythonhashseed$", Numerics, seedReason},
        {"precision|(^|_)(b?fp?(8|16|32)|amp|dtype)(_|$)", Numerics, precisionReason},
        {"^nvte_(flash|fused)_attn$|^acl_op_select_impl_mode$|^torch_cudnn_|^(torchdynamo|torch_compile)_"
         "disable$",
         Numerics, kernelReason},
        {"^(world_size|rank_size|ms_worker_num|nnodes)$", Numerics,
         [] { return Words::tr("Another number of ranks splits batches and sums differently."); }},
        {"_visible_devices$", Possible,
         [] { return Words::tr("Matters only if the number of devices differs."); }},
        {"^(omp|mkl|openblas)_num_threads$", Possible,
         [] { return Words::tr("Changes the order of sums on the CPU."); }},
        {"launch_blocking|^task_queue_|^combined_enable$|alloc_conf$|timeout|buffsize|debug|(^|_)s?log(_|$)|"
         "verbos|"
         "affinity|_intra_(roce|pcie)_|^[nh]ccl_(ib|rdma|p2p|net|shm)_|max_connections|^tokenizers_"
         "parallelism$|"
         "^python(unbuffered|warnings|dontwritebytecode)$|memory_reuse|module_loading",
         Harmless, speedReason},
        {"^(ld_preload|pythonpath|ld_library_path)$", Noise,
         [] { return Words::tr("A search path. The packages show what it finds."); }},
        {"host|path|addr|(^|_)(ports?|dirs?|home|root|ips?|ids?|uuid|name|user|url|file|prefix|ifname|rank|"
         "proxy)(_|$)|"
         "^(_|pwd|oldpwd|shell|shlvl|logname|lang|language|tz|display|mail|editor|pager|ps\\d|tmp|temp|"
         "tmpdir|sty|"
         "colorterm|lines|columns)$|^(_|ssh_|lc_|ls_|less|xdg_|term|tmux|hist|conda_|virtual_env|slurm_|"
         "kubernetes_|"
         "ompi_|pmix?_|torchelastic_|vscode_|dbus_|bash_|nv_|nvidia_(require|driver)|wandb_|git_|pip_)",
         Noise, hostOrPathReason}};
    return all;
}

const std::vector<NameMeaning>& packageMeanings() {
    using enum Impact;
    static const std::vector<NameMeaning> all{
        {"^(torch|torch_npu|mindspore.*|jax.*|triton.*|nvidia_(cublas|cudnn|nccl).*|te|hccl.*)$", Numerics,
         [] { return Words::tr("Supplies the kernels, whose rounding changes with it."); }},
        {"^(apex|flash_attn.*|transformer_engine.*|xformers|bitsandbytes|liger_kernel|torchao|mamba_ssm)$",
         Numerics, [] { return Words::tr("Brings fused kernels, which are used where it is installed."); }},
        {"^(transformers|deepspeed|megatron.*|mindspeed.*|mindformers|peft|accelerate|trl|verl|timm|"
         "diffusers|"
         "(pytorch_)?lightning|vllm.*|sglang|fairscale|colossalai|mm(cv|engine|det).*)$",
         Numerics, [] { return Words::tr("Holds model or training code, and its defaults."); }},
        {"^(numpy|scipy|datasets|tokenizers|sentencepiece|tiktoken|torch(vision|audio|data|text).*|pillow|"
         "opencv.*|"
         "librosa|decord|av|albumentations|scikit_.*|safetensors|einops)$",
         Possible, [] { return Words::tr("Prepares the data. The inputs show whether it did so alike."); }}};
    return all;
}

const std::vector<NameMeaning>& parameterMeanings() {
    using enum Impact;
    static const std::vector<NameMeaning> all{
        {"(^|[._])(data|dataset|tokenizer|vocab|merge|load|pretrained|model_name_or|resume)\\w*(path|dir|"
         "file|model)$|"
         "(^|\\.)(load|resume\\w*|load_checkpoint)$",
         Possible,
         [] { return Words::tr("Another path. The inputs and weights show if it holds the same."); }},
        {"(^|[._])(dir|path|file|addr|port|host|url|rank|save|output|(exp|run|job|project|experiment)_name)$|"
         "wandb|"
         "rdzv",
         Noise, hostOrPathReason},
        {"(^|[._])(log|logging|tensorboard|profiler?|timing|save|eval|verbose|timeout|backend|workers)([._]|$"
         ")|"
         "pin_memory",
         Harmless, speedReason},
        {"seed|shuffle", Numerics, seedReason},
        {"determinis", Numerics, determinismReason},
        {"(^|[._])(b?fp?(8|16|32)|[th]f32|amp)([._]|$)|dtype|precision|loss_scale", Numerics,
         precisionReason},
        {"(^|[._])lr([._]|$)|learning_?rate|warmup|schedul", Numerics,
         [] { return Words::tr("Changes the size of every update."); }},
        {"batch|(^|[._])bs$|accum|seq_len", Numerics,
         [] { return Words::tr("Changes what each step averages over."); }},
        {"drop", Numerics, [] { return Words::tr("Changes which activations are dropped."); }},
        {"decay|(^|[._])(wd|eps|epsilon)$|beta|momentum|clip|optim|adam", Numerics,
         [] { return Words::tr("Changes how the optimiser updates the weights."); }},
        {"flash|fus(ed|ion)|kernel|attn_impl|compile", Numerics, kernelReason},
        {"parallel|nproc|nnodes|world_size|zero", Numerics,
         [] { return Words::tr("Splits the work otherwise, so sums take another order."); }},
        {"hidden|layers|heads|vocab|embed|norm|ffn|expert|moe|rope|rotary|swiglu|activation|bias|init",
         Numerics, [] { return Words::tr("Makes it another model."); }},
        {"epoch|iters|steps|samples", Possible,
         [] { return Words::tr("The length of training may shape the learning rate."); }}};
    return all;
}

// 1e-4 and 0.0001, "true" and True, or 0 and unset.
bool meanTheSame(const Value& a, const Value& b) {
    const auto plain = [](const Value& value) {
        const QString text = QString::fromStdString(value.compared()).trimmed();
        const QString lower = text.toLower();
        bool number = false;
        const bool exact = text.size() < 16 || text.contains('.'); // a long seed would lose digits
        const double amount = exact ? text.toDouble(&number) : 0;
        return lower == "true"    ? "1"
               : lower == "false" ? "0"
               : number           ? QString::number(amount, 'g', 17)
                                  : text;
    };
    return plain(a) == plain(b);
}

std::optional<Meaning> meaningOfValues(Check check, const SettingRow& row) {
    if (row.mispaired)
        return Meaning{Impact::Harmless, Words::tr("msprobe pairs two settings that are not the same one.")};
    if (!row.bench || !row.cmp)
        return std::nullopt;
    if (check == Check::Pip) {
        const auto release = [](const Value& version) {
            return version.text.substr(0, version.text.find('+'));
        };
        if (release(*row.bench) != release(*row.cmp))
            return std::nullopt;
        return Meaning{Impact::Harmless, Words::tr("The same release, built for another device.")};
    }
    if (!meanTheSame(*row.bench, *row.cmp) || row.bench->text == model::config::secretMask)
        return std::nullopt;
    if (!row.level && row.benchName != row.cmpName)
        return Meaning{row.matchedWith == "mapping" ? Impact::Numerics : Impact::Possible,
                       Words::tr("msprobe takes these two names for one setting.")};
    return Meaning{Impact::Harmless, row.benchName.empty() || row.cmpName.empty()
                                         ? Words::tr("Both have this value. msprobe loses one of them.")
                                         : Words::tr("The same value, written in another way.")};
}

} // namespace

Meaning meaningOf(Check check, const SettingRow& row, bool acrossPlatforms) {
    static const QRegularExpression ofOnePlatform("^(torch_npu|torchvision_npu|te|hccl.*|nvidia_.*|cuda_.*|"
                                                  "triton.*|ascend.*|op_(compile|gen|test).*)$");
    if (const std::optional<Meaning> meaning = meaningOfValues(check, row))
        return *meaning;
    const QString name =
        QString::fromStdString(row.cmpName.empty() ? row.benchName : row.cmpName).toLower().replace('-', '_');
    if (check == Check::Pip && acrossPlatforms && !(row.bench && row.cmp) &&
        ofOnePlatform.match(name).hasMatch())
        return {Impact::Harmless, Words::tr("It comes with that side's device.")};
    const auto masked = [](const std::optional<Value>& value) {
        return value && value->text == model::config::secretMask;
    };
    if (masked(row.bench) || masked(row.cmp))
        return {Impact::Noise, Words::tr("It looks like a secret, so its value is masked.")};
    for (const NameMeaning& known : check == Check::Env   ? variableMeanings()
                                    : check == Check::Pip ? packageMeanings()
                                                          : parameterMeanings()) {
        if (known.pattern.match(name).hasMatch())
            return {known.impact, known.reason()};
    }
    if (check == Check::Pip)
        return {Impact::Noise, Words::tr("A package that is not known to take part in training.")};
    return {Impact::Possible, Words::tr("Its effect is not known here. Check what reads it.")};
}

} // namespace analysis::config
