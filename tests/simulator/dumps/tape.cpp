// See tape.h.
#include "tests/simulator/dumps/tape.h"

#include "tests/simulator/dumps/faults.h"
#include "tests/simulator/dumps/json_text.h"

#include <algorithm>
#include <numeric>

namespace simulator::dumps {
namespace {

std::vector<Value> shownGradients(Shown shown, const TensorPtr& arriving, const std::vector<TensorPtr>& all) {
    if (shown == Shown::Arriving)
        return {{arriving}};
    if (shown == Shown::ArrivingAsMatrix)
        return {{std::make_shared<Tensor>(Tensor{{arriving->rows(), arriving->columns()}, arriving->data})}};
    std::vector<Value> values;
    values.reserve(all.size() + 1);
    for (const TensorPtr& gradient : all)
        values.push_back({gradient});
    if (shown == Shown::GradientAndNull)
        values.emplace_back();
    if (shown == Shown::Linear) {
        values[1].tensor = std::make_shared<Tensor>(transposed(*all[1]));
        std::rotate(values.begin(), values.begin() + 2, values.end());
    }
    return values;
}

} // namespace

Var makeVar(TensorPtr value, bool needsGradient) {
    return std::make_shared<Node>(Node{std::move(value), needsGradient});
}

Value valueOf(const Var& var, std::string key) {
    return var ? Value{.tensor = var->value, .needsGradient = var->needsGradient, .key = std::move(key)}
               : Value{};
}

Tape::Tape(const Device& device, Framework framework, std::optional<Fault> fault)
    : m_device(device), m_framework(framework), m_fault(fault) {}

std::string Tape::nextName(const std::string& api) {
    std::string name = api;
    if (m_framework == Framework::MindSpore && api.starts_with("Functional."))
        name.insert(0, "Mint");
    else if (m_framework == Framework::MindSpore && api.starts_with("Torch."))
        name = "Mint" + api.substr(api.find('.'));
    return name + '.' + std::to_string(m_counts[api]++);
}

std::vector<Site> Tape::stackAt(const Site& site) const {
    std::vector<Site> stack{site};
    if (!m_scopes.empty())
        stack.insert(stack.end(), m_scopes.back()->stack.begin(), m_scopes.back()->stack.end());
    else if (!site.inScript)
        stack.push_back({.line = 31, .code = "logits = model(tokens)", .inScript = true});
    return stack;
}

// msprobe lists an API before the modules that started just ahead of it.
void Tape::link(const std::string& name, bool module) {
    std::vector<Link>& links = m_recording.structure;
    const auto place = links.end() - static_cast<std::ptrdiff_t>(module ? 0 : m_unlinked);
    links.insert(place, {name, m_open.empty() ? "" : m_open.back(), module});
    m_unlinked = module ? m_unlinked + 1 : 0;
}

TensorPtr Tape::offerToFault(const std::string& name, TensorPtr tensor, bool recorded) {
    m_eligible.push_back(name);
    if (!m_fault || m_fault->call != std::ssize(m_eligible) - 1)
        return tensor;
    TensorPtr changed = m_device.store(damaged(*tensor, *m_fault, m_device.dtype()));
    m_struck = FaultTruth{.api = name, .recorded = recorded};
    measureChange(*tensor, *changed, *m_struck);
    return changed;
}

void Tape::addGradient(const Var& var, const TensorPtr& gradient) const {
    if (!var->gradient) {
        var->gradient = gradient;
        return;
    }
    Tensor sum = *var->gradient;
    std::ranges::transform(sum.data, gradient->data, sum.data.begin(), std::plus());
    var->gradient = m_device.store(std::move(sum));
}

Var Tape::call(const Site& site, Call call) {
    const std::string stem = nextName(call.api), name = stem + ".forward";
    Var output = makeVar(m_device.store(std::move(call.result)));
    link(name, false);
    if (call.inserted)
        m_inserted.push_back(name);
    else if (call.shown != Shown::Nothing)
        output->value = offerToFault(name, output->value, true);
    if (call.shown != Shown::Nothing)
        m_recording.entries.push_back({.name = name,
                                       .inputs = std::move(call.arguments),
                                       .outputs = {valueOf(output)},
                                       .stack = stackAt(site)});
    m_backward.emplace_back(
        [this, stem, output, made = std::move(call)] { callBackward(stem + ".backward", made, *output); });
    return output;
}

void Tape::callBackward(const std::string& name, const Call& call, const Node& output) {
    std::vector<TensorPtr> gradients;
    for (Tensor& gradient : call.backward(*output.gradient, *output.value))
        gradients.push_back(m_device.store(std::move(gradient)));
    link(name, false);
    const bool recorded = call.shown != Shown::Arriving && call.shown != Shown::ArrivingAsMatrix;
    if (call.inserted)
        m_inserted.push_back(name);
    else if (call.shown != Shown::Nothing)
        gradients[0] = offerToFault(name, gradients[0], recorded);
    if (call.shown != Shown::Nothing)
        m_recording.entries.push_back({.name = name,
                                       .kind = EntryKind::Backward,
                                       .inputs = {{output.gradient}},
                                       .outputs = shownGradients(call.shown, output.gradient, gradients)});
    for (std::size_t i = 0; i < gradients.size(); ++i)
        addGradient(call.inputs[i], gradients[i]);
}

Var Tape::enter(const Site& site, const std::string& pathAndClass, const Var& input, Parameters parameters) {
    const auto scope = std::make_shared<Scope>(
        Scope{.stem = (m_framework == Framework::PyTorch ? "Module." : "Cell.") + pathAndClass,
              .outer = input,
              .inner = makeVar(input->value, input->needsGradient),
              .parameters = std::move(parameters),
              .stack = stackAt(site)});
    link(scope->stem + ".forward.0", true);
    m_open.push_back(scope->stem + ".forward.0");
    m_scopes.push_back(scope);
    m_backward.emplace_back([this, scope] { leaveBackward(*scope); });
    return scope->inner;
}

Var Tape::leave(const Var& output) {
    const ScopePtr scope = m_scopes.back();
    Entry entry{.name = m_open.back(),
                .module = true,
                .inputs = {valueOf(scope->outer)},
                .outputs = {valueOf(output)},
                .stack = scope->stack};
    for (const auto& [key, var] : scope->parameters)
        entry.parameters.insert(key == "weight" ? entry.parameters.begin() : entry.parameters.end(),
                                valueOf(var, key));
    m_recording.entries.push_back(std::move(entry));
    m_scopes.pop_back();
    m_open.pop_back();
    scope->output = makeVar(output->value);
    m_backward.emplace_back([this, scope, output] {
        addGradient(output, scope->output->gradient);
        enterBackward(*scope);
    });
    return scope->output;
}

void Tape::enterBackward(const Scope& scope) {
    const std::string name = scope.stem + ".backward.0";
    link(name, true);
    if (scope.outer->needsGradient) {
        m_open.push_back(name);
        return;
    }
    // With no gradient of an input to wait for, the module's hook fires at once.
    m_unlinked = 0;
    m_recording.entries.push_back(
        {.name = name, .kind = EntryKind::Backward, .module = true, .inputs = {{scope.output->gradient}}});
}

void Tape::leaveBackward(const Scope& scope) {
    Entry gradients{.name = scope.stem + ".parameters_grad.0", .kind = EntryKind::Gradients, .module = true};
    for (const auto& [key, var] : scope.parameters)
        gradients.parameters.push_back({.tensor = var->gradient, .key = key});
    if (!scope.parameters.empty())
        m_recording.entries.push_back(std::move(gradients));
    if (!scope.outer->needsGradient)
        return;
    m_recording.entries.push_back({.name = m_open.back(),
                                   .kind = EntryKind::Backward,
                                   .module = true,
                                   .inputs = {{scope.output->gradient}},
                                   .outputs = {{scope.inner->gradient}}});
    m_open.pop_back();
    addGradient(scope.outer, scope.inner->gradient);
}

void Tape::backward(const Var& loss) {
    loss->gradient = m_device.store({{}, {1}});
    for (; !m_backward.empty(); m_backward.pop_back())
        m_backward.back()();
}

TensorPtr Tape::allReduce(const TensorPtr& own, const TensorPtr& sum, int ranks) {
    std::vector<int> members(ranks);
    std::iota(members.begin(), members.end(), 0);
    const bool torch = m_framework == Framework::PyTorch;
    const std::string op = torch ? R"({"type":"torch.distributed.ReduceOp","value":"RedOpType.SUM"})"
                                 : R"({"type":"str","value":"sum"})";
    const std::string group = torch ? R"({"type":"torch.ProcessGroup","group_ranks":)" +
                                          jsonList(members, [](int rank) { return std::to_string(rank); }) +
                                          R"(,"group_id":"51a0c3de"})"
                                    : R"({"type":"str","value":"hccl_world_group"})";
    const std::string name = nextName("Distributed.all_reduce") + ".forward";
    link(name, false);
    TensorPtr result = offerToFault(name, sum, true);
    const Site site{.line = 36, .code = "dist.all_reduce(p.grad, op=SUM, group=group)", .inScript = true};
    m_recording.entries.push_back(
        {.name = name,
         .inputs = {{own}, {.json = op, .key = "op"}, {.json = group, .key = "group"}},
         .outputs = {{result}, {.json = op}, {.json = group}},
         .stack = {site}});
    return result;
}

FaultTruth Tape::named(FaultTruth truth, Level level) const {
    if (level == Level::L0)
        truth.recorded = false;
    else
        truth.names.push_back(truth.api);
    if (level == Level::L1)
        return truth;
    const std::string& parent = std::ranges::find(m_recording.structure, truth.api, &Link::name)->parent;
    const std::vector<Entry>& entries = m_recording.entries;
    const auto own = std::ranges::find(entries, truth.api, &Entry::name);
    auto next = own + 1;
    const bool ownsParameters = next != entries.end() && next->kind == EntryKind::Gradients;
    if (ownsParameters && parent.empty()) // the first layer, whose only gradients are its parameters'
        truth.names.insert(truth.names.end(), {(own - 1)->name, next->name});
    if (ownsParameters)
        ++next;
    if (!parent.empty() && (level == Level::L0 || next->name == parent))
        truth.names.push_back(parent);
    return truth;
}

FaultTruth Tape::firstReaderOf(const TensorPtr& tensor, Level level) const {
    const auto reader = std::ranges::find_if(m_recording.entries, [&](const Entry& entry) {
        return std::ranges::find(entry.inputs, tensor, &Value::tensor) != entry.inputs.end();
    });
    return named({.api = reader->name}, level);
}

std::optional<FaultTruth> Tape::struck(Level level) const {
    return m_struck ? std::optional(named(*m_struck, level)) : std::nullopt;
}

} // namespace simulator::dumps
