#pragma once

#include "core/base/error.h"
#include "core/engines/rf2/row.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace lw::rf2 {

/// The texts of concrete values, such as #500. A key follows from its text alone, so it means the same in every table.
class ConcreteValues {
public:
    static Sctid keyOf(std::string_view text);

    /// Throws Error should two texts ever have one key.
    void add(std::string_view text);
    void addAll(const ConcreteValues& others);
    /// Empty if the key is unknown.
    std::string_view operator[](Sctid key) const;
    /// A destination as its file spells it, be it a concept or a value.
    QString spell(Sctid destination) const;

private:
    std::unordered_map<Sctid, std::string> m_texts;
};

enum class ReleaseType : quint8 { Unknown, Full, Snapshot, Delta };

/// A file that rows were read from.
struct RowFile {
    QString name;
    ReleaseType type = ReleaseType::Unknown;
    bool concrete = false;
    /// The Full, Snapshot and Delta of one content and release have the same number.
    int package = 0;
    /// The edition in the file's name, such as "INT". It is empty if the name does not follow the convention.
    QString edition;
    /// Whether the file was given as the base edition.
    bool isBase = false;
};

/// Relationship rows in the order in which they were read.
struct RowTable {
    std::vector<Row> rows;
    std::vector<RowFile> files;
    ConcreteValues values;

    Location locationOf(const Row& row) const;
    bool hasConcreteFile() const;
    /// Makes room for so many more rows.
    void expect(std::size_t more);
    /// Adds the other's rows and files after its own.
    void append(const RowTable& other);
};

} // namespace lw::rf2
