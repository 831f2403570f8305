// See network.h.
#include "tests/simulator/dumps/network.h"

#include "tests/simulator/dumps/operations.h"
#include "tests/simulator/random.h"

#include <cmath>

namespace simulator::dumps {
namespace {

constexpr int vocabularySize = 24, modelWidth = 16, mlpWidth = 32, tokensPerBatch = 8;

std::string blockPath(int block) {
    return "blocks." + std::to_string(block);
}

class NetworkPass {
public:
    NetworkPass(Tape& tape, const Weights& weights, const Insertions& insertions)
        : m_tape(tape), m_device(tape.device()), m_insertions(insertions) {
        for (const Weight& weight : weights)
            m_weights[weight.name] = makeVar(weight.value);
    }

    Var loss(const Batch& batch) {
        Var x = embed({70, "x = self.embed(tokens)"}, makeVar(batch.tokens, false));
        for (int i = 0; parameter(blockPath(i) + ".norm1.weight"); ++i)
            x = block({74, "x = block(x)"}, blockPath(i), x);
        x = norm({76, "x = self.norm(x)"}, "norm", x);
        x = linear({78, "logits = self.head(x)"}, "head", x);
        const Site site{32, "loss = F.cross_entropy(logits.view(-1, VOCABULARY), labels)", {}, true};
        x = m_tape.call(site, ops::viewAsMatrix(x));
        return m_tape.call(site, ops::crossEntropy(m_device, x, makeVar(batch.labels, false)));
    }

    Var parameter(const std::string& name) const {
        const auto found = m_weights.find(name);
        return found == m_weights.end() ? nullptr : found->second;
    }
    int places() const { return m_places; }

private:
    // All later readers get the inserted call's result, so gradients add up in the same order as without it.
    Var edited(const Site& site, Var x) {
        const auto range = m_insertions.equal_range(m_places++);
        for (auto at = range.first; at != range.second; ++at) {
            const bool adds = at->second == Insertion::AddZero, scales = at->second == Insertion::TimesOne;
            Call call = adds ? ops::addNumber(x, 0) : scales ? ops::multiply(x, 1) : ops::idleDropout(x);
            call.inserted = true;
            const char* const code = adds     ? "x = x + 0.0"
                                     : scales ? "x = x * 1.0"
                                              : "x = F.dropout(x, p=0.0)";
            x = m_tape.call({site.line + 1, code}, std::move(call));
        }
        return x;
    }

    Var api(const Site& site, Call call) { return edited(site, m_tape.call(site, std::move(call))); }

    // Ends one of the framework's layers with its only call.
    Var finish(const Site& site, const Site& inner, Call call) {
        return edited(site, m_tape.leave(m_tape.call(inner, std::move(call))));
    }

    Var embed(const Site& site, const Var& tokens) {
        const Var weight = parameter("embed.weight");
        const Var x = m_tape.enter(site, "embed.Embedding", tokens, {{"weight", weight}});
        return finish(site, {189, "return F.embedding(", "sparse.py"}, ops::embedding(x, weight));
    }

    Var norm(const Site& site, const std::string& path, const Var& input) {
        const Var weight = parameter(path + ".weight"), bias = parameter(path + ".bias");
        const Var x = m_tape.enter(site, path + ".LayerNorm", input, {{"weight", weight}, {"bias", bias}});
        return finish(site, {229, "return F.layer_norm(", "normalization.py"},
                      ops::layerNorm(m_device, x, weight, bias));
    }

    Var linear(const Site& site, const std::string& path, const Var& input) {
        const Var weight = parameter(path + ".weight"), bias = parameter(path + ".bias");
        Tape::Parameters parameters{{"weight", weight}};
        if (bias)
            parameters.insert(parameters.begin(), {"bias", bias});
        const Var x = m_tape.enter(site, path + ".Linear", input, std::move(parameters));
        return finish(site, {134, "return F.linear(input, self.weight, self.bias)", "linear.py"},
                      ops::linear(m_device, x, weight, bias));
    }

    Var attention(const Site& site, const std::string& path, const Var& input) {
        Var x = m_tape.enter(site, path + ".Attention", input);
        const Var q = linear({14, "q = self.q(x)"}, path + ".q", x);
        const Var k = linear({16, "k = self.k(x)"}, path + ".k", x);
        const Var v = linear({18, "v = self.v(x)"}, path + ".v", x);
        const Site scores{20, "x = matmul(q, k.transpose(-2, -1))"};
        x = api(scores, ops::matmul(m_device, q, m_tape.call(scores, ops::transpose(k))));
        x = api({22, "x = x * self.scale"}, ops::multiply(x, 1 / std::sqrt(modelWidth)));
        x = api({24, "x = x.masked_fill(self.future, -math.inf)"}, ops::causalMask(x));
        x = api({26, "x = F.softmax(x, dim=-1)"}, ops::softmax(m_device, x));
        x = api({28, "x = matmul(x, v)"}, ops::matmul(m_device, x, v));
        return edited(site, m_tape.leave(linear({30, "x = self.proj(x)"}, path + ".proj", x)));
    }

    Var mlp(const Site& site, const std::string& path, const Var& input) {
        Var x = m_tape.enter(site, path + ".MLP", input);
        x = linear({40, "x = self.fc1(x)"}, path + ".fc1", x);
        const Site activation{42, "x = self.act(x)"};
        x = m_tape.enter(activation, path + ".act.GELU", x);
        x = finish(activation, {816, "return F.gelu(input, approximate=self.approximate)", "activation.py"},
                   ops::gelu(m_device, x));
        return edited(site, m_tape.leave(linear({44, "x = self.fc2(x)"}, path + ".fc2", x)));
    }

    Var block(const Site& site, const std::string& path, const Var& input) {
        Var x = m_tape.enter(site, path + ".Block", input);
        Var h = norm({52, "h = self.norm1(x)"}, path + ".norm1", x);
        h = attention({54, "h = self.attn(h)"}, path + ".attn", h);
        x = api({56, "x = x + h"}, ops::add(x, h));
        h = norm({58, "h = self.norm2(x)"}, path + ".norm2", x);
        h = mlp({60, "h = self.mlp(h)"}, path + ".mlp", h);
        return edited(site, m_tape.leave(api({62, "x = x + h"}, ops::add(x, h))));
    }

    Tape& m_tape;
    const Device& m_device;
    const Insertions& m_insertions;
    std::map<std::string, Var> m_weights;
    int m_places = 0;
};

} // namespace

Weights drawWeights(const Device& device, int blocks, std::uint64_t seed) {
    Weights weights;
    Random random(seed, 0);
    const auto add = [&](const std::string& name, const std::vector<int>& shape, double middle,
                         double reach) {
        constexpr std::int64_t grain = 1 << 30;
        Tensor tensor = zeros(shape);
        for (float& value : tensor.data)
            value = static_cast<float>(middle + reach * random.between(-grain, grain) / grain);
        weights.push_back({name, device.store(std::move(tensor))});
    };
    const auto addNorm = [&](const std::string& path) {
        add(path + ".weight", {modelWidth}, 1, 0.1);
        add(path + ".bias", {modelWidth}, 0, 0.1);
    };
    const auto addLinear = [&](const std::string& path, int from, int to, bool bias) {
        add(path + ".weight", {to, from}, 0, 1.5 / std::sqrt(from));
        if (bias)
            add(path + ".bias", {to}, 0, 0.1);
    };
    add("embed.weight", {vocabularySize, modelWidth}, 0, 1.7);
    for (int i = 0; i < blocks; ++i) {
        const std::string path = blockPath(i);
        addNorm(path + ".norm1");
        for (const char* name : {".attn.q", ".attn.k", ".attn.v"})
            addLinear(path + name, modelWidth, modelWidth, false);
        addLinear(path + ".attn.proj", modelWidth, modelWidth, true);
        addNorm(path + ".norm2");
        addLinear(path + ".mlp.fc1", modelWidth, mlpWidth, true);
        addLinear(path + ".mlp.fc2", mlpWidth, modelWidth, true);
    }
    addNorm("norm");
    addLinear("head", modelWidth, vocabularySize, true);
    return weights;
}

Batch drawBatch(std::uint64_t seed, int step, int rank, bool batched) {
    Random random(seed, (static_cast<std::uint64_t>(step + 1) << 32) + rank);
    Tensor tokens{
        batched ? std::vector{2, tokensPerBatch / 2} : std::vector{tokensPerBatch}, {}, Element::Index};
    Tensor labels{{tokensPerBatch}, {}, Element::Index};
    for (int i = 0; i < tokensPerBatch; ++i) {
        const std::int64_t token = random.between(0, vocabularySize - 1);
        tokens.data.push_back(static_cast<float>(token));
        labels.data.push_back(static_cast<float>((token * 5 + 3) % vocabularySize)); // a rule to learn
    }
    return {std::make_shared<Tensor>(tokens), std::make_shared<Tensor>(labels)};
}

PassResult runPass(Tape& tape, const Weights& weights, const Batch& batch, const Insertions& insertions) {
    NetworkPass pass(tape, weights, insertions);
    const Var loss = pass.loss(batch);
    tape.backward(loss);
    PassResult result{.loss = loss->value->data[0], .places = pass.places()};
    for (const Weight& weight : weights)
        result.gradients.push_back(pass.parameter(weight.name)->gradient);
    return result;
}

} // namespace simulator::dumps
