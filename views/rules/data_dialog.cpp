#include "views/rules/data_dialog.h"

#include "core/analyses/rules/rule_statements.h"
#include "core/engines/rules/formats/data_input.h"
#include "views/jobs/freed_elsewhere.h"
#include "views/rules/record_rows.h"
#include "views/shell/reading_choices.h"
#include "views/widgets/banner.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"

#include <QComboBox>
#include <QPushButton>

namespace lw::views {

Parameters readingParameters(const analyses::RulesSetup& setup, const QStringList& fields) {
    const QString time = setup.settings.value(keys::time).toString();
    Parameters parameters = rules::dataOptionsFor(setup.dataFiles);
    // Rules over data declare their streams themselves.
    if (!analyses::usesPatterns(setup.sources.rules.text)) {
        parameters.removeIf([](const Parameter& parameter) { return parameter.key == keys::time; });
    } else if (Parameter& first = parameters.first(); first.key == keys::time) {
        first.choices.push_back({QStringLiteral(""), Tr::tr("None (no time order)")});
        QStringList columns = fields + QStringList{time};
        columns.removeAll(QString());
        columns.removeDuplicates();
        for (const QString& column : std::as_const(columns)) {
            first.choices.push_back({column, column});
        }
    }
    return withReadingChoices(parameters);
}

DataDialog::DataDialog(Jobs& jobs, QWidget* parent)
    : QDialog(parent), m_banner(new Banner), m_form(new ParameterForm), m_summary(plainLabel()),
      m_tables(new QComboBox), m_records(new ResultTable(jobs, Tr::tr("Records"))), m_reading(jobs, Jobs::Lane::Long),
      m_listing(jobs, Jobs::Lane::Quick) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_summary->setObjectName("summary");
    m_form->setFixedWidth(32 * fontMetrics().averageCharWidth());
    m_tables->setAccessibleName(Tr::tr("Table"));
    m_tables->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_records->addControl(m_tables);
    m_records->setEmptyText(Tr::tr("There are no records."));
    connect(m_tables, &QComboBox::currentIndexChanged, this, &DataDialog::list);
    auto* buttons = new QDialogButtonBox;
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QHBoxLayout* middle = rowOf({m_form, m_records});
    middle->setSpacing(spacing::large);
    QVBoxLayout* column = columnOf({m_banner, widgetOf(middle), m_summary, buttons});
    column->setStretch(1, 1);
    setLayout(padded(column));
    resize(150 * fontMetrics().averageCharWidth(), 30 * fontMetrics().height());
}

DataDialog::DataDialog(Jobs& jobs, analyses::SharedData data, QWidget* parent) : DataDialog(jobs, parent) {
    setWindowTitle(Tr::tr("Records"));
    findChild<QDialogButtonBox*>()->addButton(QDialogButtonBox::Close);
    m_form->hide();
    present(std::move(data));
}

DataDialog::DataDialog(Jobs& jobs, analyses::RulesSetup setup, QWidget* parent) : DataDialog(jobs, parent) {
    setWindowTitle(Tr::tr("Import"));
    m_setup = std::move(setup);
    const QStringList names = mapped(m_setup.dataFiles, [](const QString& file) { return QFileInfo(file).fileName(); });
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, headingLabel(names.join(", ")));
    auto* buttons = findChild<QDialogButtonBox*>();
    buttons->addButton(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
    m_confirm->setObjectName("confirm");
    m_confirm->setDefault(true);
    connect(m_form, &ParameterForm::edited, this, [this](const QString& key, const QVariant& value) {
        m_changes.insert(key, value);
        m_setup.settings.insert(key, value);
        read();
    });
    read();
}

void DataDialog::read() {
    m_form->present(readingParameters(m_setup, m_fields), m_setup.settings);
    m_confirm->setEnabled(false);
    setLine(m_summary, Tr::tr("Reading…"));
    m_reading.start(
        Tr::tr("Reading"),
        [setup = m_setup](const Progress& progress) { return freedElsewhere(analyses::loadData(setup, progress)); },
        [this](analyses::SharedData data) {
            m_fields = data->fields;
            m_form->present(readingParameters(m_setup, m_fields), m_setup.settings);
            m_banner->hide();
            m_confirm->setEnabled(true);
            // So that Enter imports, unless the analyst is at the settings.
            if (m_changes.isEmpty()) {
                m_confirm->setFocus();
            }
            present(std::move(data));
        },
        [this](const Outcome& outcome) {
            m_banner->showMessage(Banner::Kind::Failure, outcome.error ? outcome.error->message() : QString());
            present(nullptr);
        });
}

void DataDialog::present(analyses::SharedData data) {
    m_data = std::move(data);
    QStringList tables = m_data ? listedTablesOf(m_data->data) : QStringList();
    {
        const QSignalBlocker quiet(m_tables);
        const qsizetype shown = m_tables->count() > 0 ? tables.indexOf(m_tables->currentData().toString()) : -1;
        m_tables->clear();
        for (const QString& table : std::as_const(tables)) {
            m_tables->addItem(table.isEmpty() ? Tr::tr("The stream") : table, table);
        }
        // An import's own files come last.
        m_tables->setCurrentIndex(int(shown < 0 && m_confirm ? tables.size() - 1 : std::max<qsizetype>(shown, 0)));
        m_tables->setVisible(tables.size() > 1);
    }
    QStringList lines;
    if (m_data) {
        const qint64 count = m_data->recordCount();
        tables.removeAll(QString());
        lines << (tables.isEmpty() ? Tr::plural("%Ln {record is|records are} read as one stream.", count)
                                   : Tr::plural("%Ln {record is|records are} read.", count) + u' ' +
                                         Tr::plural("Rules can refer to the {table|tables} %1.", tables.size())
                                             .arg(joinedAsList(tables)))
              << m_data->data.notes;
    }
    setLine(m_summary, lines.join(u'\n'));
    list();
}

void DataDialog::list() {
    m_listing.start(
        {},
        [data = m_data, table = m_tables->currentData().toString()](const Progress& progress) -> SharedRows {
            return data ? std::make_shared<RecordRows>(*data, table, progress) : nullptr;
        },
        [this](SharedRows rows) { m_records->setRows(std::move(rows)); });
}

} // namespace lw::views
