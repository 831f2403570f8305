#include "importers/tensors/inert_pickle.h"

#include "importers/messages.h"

#include <map>

namespace importers {
namespace {

class PickleMachine {
public:
    PickleMachine(std::string_view bytes, std::int64_t position) : m_bytes(bytes), m_position(position) {}

    InertPickle run() {
        for (std::uint64_t opcode = 0; m_opcodeAt = m_at, (opcode = number(1)) != '.';)
            step(opcode);
        m_pickle.result = top();
        return std::move(m_pickle);
    }

private:
    using Kind = PickleValue::Kind;
    using Items = std::vector<const PickleValue*>;

    void step(std::uint64_t opcode) {
        switch (opcode) {
        case 0x80: take(1); break; // the protocol
        case 0x95: take(8); break; // a frame's length
        case 'N': push({}); break;
        case 0x88: push({Kind::Integer, 1}); break;
        case 0x89: push({Kind::Integer, 0}); break;
        case 'K': push({Kind::Integer, static_cast<std::int64_t>(number(1))}); break;
        case 'M': push({Kind::Integer, static_cast<std::int64_t>(number(2))}); break;
        case 'J': pushSigned(4); break;
        case 0x8A: pushSigned(number(1)); break;
        case 'X': push({Kind::Text, 0, std::string(take(number(4)))}); break;
        case 0x8C: push({Kind::Text, 0, std::string(take(number(1)))}); break;
        case 'c': {
            const std::string module = line();
            pushName(module, line());
            break;
        }
        case 0x93: {
            const Items parts = pop(2);
            pushName(parts[0]->text, parts[1]->text);
            break;
        }
        case '(': m_marks.push_back(m_stack.size()); break;
        case 't':
            require(!m_marks.empty() && m_marks.back() <= m_stack.size());
            push({Kind::Tuple, 0, {}, pop(m_stack.size() - m_marks.back())});
            m_marks.pop_back();
            break;
        case ')': push({Kind::Tuple}); break;
        case 0x85:
        case 0x86:
        case 0x87: push({Kind::Tuple, 0, {}, pop(opcode - 0x84)}); break;
        case 'q': m_memo[number(1)] = top(); break;
        case 'r': m_memo[number(4)] = top(); break;
        case 0x94: m_memo.emplace(m_memo.size(), top()); break;
        case 'h': recall(number(1)); break;
        case 'j': recall(number(4)); break;
        case 'Q': push({Kind::Reference, 0, {}, pop(1)[0]->items}); break;
        case 'R': {
            const Items parts = pop(2);
            require(parts[0]->kind == Kind::Name && parts[1]->kind == Kind::Tuple);
            push({Kind::Call, 0, parts[0]->text, parts[1]->items});
            break;
        }
        default:
            // These make or fill a dictionary, a list or an object.
            if (std::string_view("}]suaeb\x81").find(static_cast<char>(opcode)) != std::string_view::npos)
                throw refusal(notOneTensor());
            throw refusal(
                Messages::tr("its pickle has the instruction 0x%1, which a plain tensor does not need")
                    .arg(opcode, 2, 16, QChar('0')));
        }
    }

    TensorRefusal refusal(const QString& cause) const {
        return {m_position + static_cast<std::int64_t>(m_opcodeAt), cause};
    }
    void require(bool sound) const {
        if (!sound)
            throw refusal(Messages::tr("its pickle is damaged"));
    }
    std::string_view take(std::uint64_t count) {
        require(count <= m_bytes.size() - m_at);
        m_at += count;
        return m_bytes.substr(m_at - count, count);
    }
    std::uint64_t number(std::size_t width) { return littleEndianAt(take(width), 0, width); }
    std::string line() {
        const std::string_view text = take(m_bytes.find('\n', m_at) - m_at);
        take(1);
        return std::string(text);
    }
    const PickleValue* top() const {
        require(!m_stack.empty());
        return m_stack.back();
    }
    Items pop(std::size_t count) {
        require(count <= m_stack.size());
        Items items(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return items;
    }
    // The limits keep a short pickle from filling memory with copies of one long value.
    void push(PickleValue value) {
        if (value.text.size() > 256 || value.items.size() > maxTensorAxes)
            throw refusal(notOneTensor());
        m_stack.push_back(
            m_pickle.values.emplace_back(std::make_unique<PickleValue>(std::move(value))).get());
    }
    void pushName(const std::string& module, const std::string& name) {
        push({Kind::Name, 0, module + '.' + name});
    }
    void pushSigned(std::size_t width) {
        require(width <= 8);
        const std::size_t unused = (64 - 8 * width) % 64;
        push({Kind::Integer, static_cast<std::int64_t>(number(width) << unused) >> unused});
    }
    void recall(std::uint64_t index) {
        require(m_memo.contains(index));
        m_stack.push_back(m_memo[index]);
    }

    std::string_view m_bytes;
    std::int64_t m_position;
    std::size_t m_at = 0;
    std::size_t m_opcodeAt = 0;
    InertPickle m_pickle;
    Items m_stack;
    std::vector<std::size_t> m_marks;
    std::map<std::uint64_t, const PickleValue*> m_memo;
};

} // namespace

InertPickle readInertPickle(std::string_view bytes, std::int64_t position) {
    return PickleMachine(bytes, position).run();
}

QString notOneTensor() {
    return Messages::tr(
        "it holds a state dict, a list or another object, not one plain tensor. Save the tensor by "
        "itself, with torch.save(tensor.detach(), path)");
}

} // namespace importers
