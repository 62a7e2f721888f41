#include "core/engines/graphs/formats/java_stream.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::graphs {
namespace {

enum class Tag : quint8 { Null = 0x70, Reference, Description, Object, String, Class = 0x76, Block, End };
constexpr quint64 streamMagic = 0xACED0005;
constexpr quint64 firstHandle = 0x7E0000;
constexpr std::size_t mostAncestors = 16;

} // namespace

JavaStream::JavaStream(std::string_view bytes, QString name, const Progress& progress)
    : m_bytes(bytes), m_name(std::move(name)), m_progress(progress) {
    if (takeNumber(4) != streamMagic) {
        throw damaged(Tr::tr("it is not version 5 of Java serialization"));
    }
    m_root = read(0);
}

std::string_view JavaStream::className(Item item) const {
    const Entry* object = objectOf(item);
    return object ? m_classes[object->type].name : std::string_view();
}

JavaStream::Item JavaStream::field(Item item, std::string_view name) const {
    const Entry* object = objectOf(item);
    if (!object) {
        return {};
    }
    std::size_t at = object->firstItem;
    for (const Index type : m_classes[object->type].lineage) {
        for (const FieldType& each : m_classes[type].fields) {
            if (each.name == name) {
                return m_items[at];
            }
            ++at;
        }
    }
    return {};
}

std::span<const JavaStream::Item> JavaStream::extras(Item item) const {
    const Entry* object = objectOf(item);
    return object ? std::span(m_items).subspan(object->firstItem + object->fieldCount, object->extraCount)
                  : std::span<const Item>();
}

JavaStream::Item JavaStream::read(int depth) {
    if (depth > limits::nesting) {
        throw Error({m_name}, Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
    }
    switch (Tag(takeNumber(1))) {
    case Tag::Null:
        return {};
    case Tag::Reference: {
        const quint64 handle = takeNumber(4) - firstHandle;
        if (handle >= m_entries.size()) {
            throw damaged(Tr::tr("it refers to an object that is not in the file"));
        }
        return {Item::Type::Handle, Index(handle)};
    }
    case Tag::Description:
        return readClass(depth + 1);
    case Tag::Object:
        return readObject(depth + 1);
    case Tag::String:
        take(takeNumber(2));
        return add({});
    case Tag::Class:
        read(depth + 1);
        return add({});
    case Tag::Block:
        take(takeNumber(1));
        return {};
    default:
        throw damaged(Tr::tr("it contains data that NetGameSim does not write"));
    }
}

JavaStream::Item JavaStream::readClass(int depth) {
    Class described{.name = take(takeNumber(2))};
    take(sizeof(qint64));
    const auto type = Index(m_classes.size());
    m_classes.emplace_back();
    const Item item = add({.type = type});
    described.writesExtras = (takeNumber(1) & 1U) != 0;
    for (quint64 left = takeNumber(2); left > 0; --left) {
        const char code = take(1).front();
        described.fields.push_back({code, take(takeNumber(2))});
        if (code == 'L') {
            read(depth);
        }
    }
    std::vector<Item> annotations;
    readExtras(annotations, depth);
    if (const Item parent = read(depth); parent.type != Item::Type::Null) {
        described.lineage = m_classes[classOf(parent)].lineage;
    }
    if (described.lineage.size() > mostAncestors) {
        throw damaged(Tr::tr("it contains data that NetGameSim does not write"));
    }
    described.lineage.push_back(type);
    m_classes[type] = std::move(described);
    return item;
}

JavaStream::Item JavaStream::readObject(int depth) {
    m_progress.checkpoint();
    const Index type = classOf(read(depth));
    const Item item = add({});
    std::vector<Item> fields;
    std::vector<Item> extras;
    // By number, as reading may add classes and move them.
    for (std::size_t generation = 0; generation < m_classes[type].lineage.size(); ++generation) {
        const Index ancestor = m_classes[type].lineage[generation];
        for (std::size_t left = m_classes[ancestor].fields.size(); left > 0; --left) {
            fields.push_back(readField((m_classes[ancestor].fields.end() - std::ptrdiff_t(left))->code, depth));
        }
        if (m_classes[ancestor].writesExtras) {
            readExtras(extras, depth);
        }
    }
    m_entries[item.handle] = {type, true, m_items.size(), Index(fields.size()), Index(extras.size())};
    m_items.insert(m_items.end(), fields.begin(), fields.end());
    m_items.insert(m_items.end(), extras.begin(), extras.end());
    return item;
}

JavaStream::Item JavaStream::readField(char code, int depth) {
    switch (code) {
    case 'I':
        return {.type = Item::Type::Number, .number = double(qint32(takeNumber(4)))};
    case 'D':
        return {.type = Item::Type::Number, .number = std::bit_cast<double>(takeNumber(8))};
    case 'Z':
        return {.type = Item::Type::Boolean, .number = double(takeNumber(1))};
    case 'L':
        return read(depth);
    default:
        throw damaged(Tr::tr("it contains data that NetGameSim does not write"));
    }
}

void JavaStream::readExtras(std::vector<Item>& items, int depth) {
    while (m_at >= m_bytes.size() || Tag(m_bytes[m_at]) != Tag::End) {
        if (const Item item = read(depth); item.type != Item::Type::Null) {
            items.push_back(item);
        }
    }
    ++m_at;
}

Index JavaStream::classOf(Item item) const {
    const Entry* entry = item.type == Item::Type::Handle ? &m_entries[item.handle] : nullptr;
    if (!entry || entry->isObject || entry->type == none || m_classes[entry->type].lineage.empty()) {
        throw damaged(Tr::tr("an object has no class"));
    }
    return entry->type;
}

const JavaStream::Entry* JavaStream::objectOf(Item item) const {
    return item.type == Item::Type::Handle && m_entries[item.handle].isObject ? &m_entries[item.handle] : nullptr;
}

JavaStream::Item JavaStream::add(Entry entry) {
    m_entries.push_back(entry);
    return {Item::Type::Handle, Index(m_entries.size() - 1)};
}

std::string_view JavaStream::take(std::size_t count) {
    if (count > m_bytes.size() - m_at) {
        throw damaged(Tr::tr("it is cut short"));
    }
    m_at += count;
    return m_bytes.substr(m_at - count, count);
}

quint64 JavaStream::takeNumber(std::size_t bytes) {
    quint64 number = 0;
    for (const char byte : take(bytes)) {
        number = number << 8U | quint8(byte);
    }
    return number;
}

Error JavaStream::damaged(const QString& cause) const {
    return {
        {m_name},
        Tr::tr("cannot be read at byte %1: %2. Copy or generate the file again.").arg(QString::number(m_at), cause)};
}

} // namespace lw::graphs
