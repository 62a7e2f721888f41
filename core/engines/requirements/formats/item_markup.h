#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/records.h"
#include "core/io/table.h"

namespace lw::requirements {

/// Makes the items of a file plain text, and counts those that it touches.
class MarkupRemover {
public:
    /// The records must outlive this object.
    explicit MarkupRemover(const Records& records);

    /// The item is that of this row of the records. Throws Error past the limits on HTML.
    void clean(Item& item, const io::Row& row);
    void report(Contents& contents) const;

private:
    const Records& m_records;
    markup::Syntax m_syntax;
    io::Tally m_marked;
    io::Tally m_struck;
    io::Tally m_raised;
    QSet<QString> m_struckOut;
};

} // namespace lw::requirements
