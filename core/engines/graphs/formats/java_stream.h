#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/engines/graphs/numbering.h"

#include <span>
#include <string>

namespace lw::graphs {

/// The objects of a Java serialization stream, read as plain data: no class is loaded and no code runs. It covers what
/// NetGameSim writes, and checks every length, handle and depth.
class JavaStream {
public:
    /// The value of a field, or an item that a class wrote after its fields.
    struct Item {
        enum class Type : quint8 { Null, Number, Boolean, Handle };

        Type type = Type::Null;
        Index handle = none;
        double number = 0;
    };

    /// Throws Error. The name is for messages, and the bytes must outlive the stream.
    JavaStream(std::string_view bytes, QString name, const Progress& progress);

    Item root() const { return m_root; }
    /// Empty unless the item is an object.
    std::string_view className(Item item) const;
    /// Null unless the item is an object with this field.
    Item field(Item item, std::string_view name) const;
    /// The objects written after an object's fields.
    std::span<const Item> extras(Item item) const;

private:
    struct FieldType {
        char code = 0;
        std::string_view name;
    };

    struct Class {
        std::string_view name;
        std::vector<FieldType> fields;
        bool writesExtras = false;
        /// Itself and its ancestors, the oldest first. Empty while it is being read.
        std::vector<Index> lineage;
    };

    /// What a handle stands for: an object, a class's description, or, with no class, something else.
    struct Entry {
        Index type = none;
        bool isObject = false;
        std::size_t firstItem = 0;
        Index fieldCount = 0;
        Index extraCount = 0;
    };

    Item read(int depth);
    Item readClass(int depth);
    Item readObject(int depth);
    Item readField(char code, int depth);
    void readExtras(std::vector<Item>& items, int depth);
    Index classOf(Item item) const;
    const Entry* objectOf(Item item) const;
    Item add(Entry entry);
    std::string_view take(std::size_t count);
    quint64 takeNumber(std::size_t bytes);
    Error damaged(const QString& cause) const;

    std::string_view m_bytes;
    std::size_t m_at = 0;
    QString m_name;
    Progress m_progress;
    std::vector<Class> m_classes;
    std::vector<Entry> m_entries;
    std::vector<Item> m_items;
    Item m_root;
};

} // namespace lw::graphs
