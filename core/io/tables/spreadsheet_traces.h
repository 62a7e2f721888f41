#pragma once

#include "core/io/tables/table.h"

/// What a table picks up on its way through a spreadsheet or a chat, and is not part of its data.
namespace lw::io {

/// Whether the line opens or closes a Markdown code block.
bool isCodeFence(std::string_view line);

/// Whether people write this in front of a row of sums.
bool isTotalLabel(const QString& text);

/// Whether the table's last row sums up the others: a label that none of them has, and then only numbers.
bool endsWithTotals(const Table& table);
/// Says that such a row was skipped.
QString noteOnTotals(const Row& row);

/// Throws Error if a spreadsheet has rounded the id (1.23457E+17) or put an error (#REF!) in its place. Different
/// things would share it.
void refuseSpoiltId(const QString& id, const Location& location);

} // namespace lw::io
