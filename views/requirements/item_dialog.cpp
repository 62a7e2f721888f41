#include "views/requirements/item_dialog.h"

#include "core/analyses/requirements/review/item_edits.h"
#include "views/widgets/parts.h"

#include <QDateTime>
#include <QFormLayout>
#include <QPointer>

namespace lw::views {
namespace {

QString freeId(const store::ItemStore& store, const QString& source) {
    for (int number = 1;; ++number) {
        if (const QString id = QStringLiteral("NEW-%1").arg(number); !store.find({.source = source, .id = id})) {
            return id;
        }
    }
}

} // namespace

ItemDialog::ItemDialog(Workspace& workspace, requirements::Item item, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_item(std::move(item)), m_isNew(m_item.key.id.isEmpty()),
      m_id(new QLineEdit), m_source(new QComboBox), m_name(new QLineEdit), m_text(new QPlainTextEdit(m_item.text)),
      m_components(new QLineEdit(m_item.components.join("; "))), m_created(new QDateTimeEdit),
      m_undated(new QCheckBox(Tr::tr("No date"))),
      m_fields(new FieldEditor(m_item.fields, workspace.state().items->live()->fieldNames())), m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_isNew ? Tr::tr("Add Item")
                           : Tr::tr("Edit %1").arg(workspace.state().items->live()->labelOf(m_item.key)));
    const store::ItemStore& store = *workspace.state().items;
    m_source->setEditable(true);
    if (m_isNew) {
        m_source->addItems(store.sources().isEmpty() ? QStringList("typed") : store.sources());
        m_item.createdAt = QDateTime::currentMSecsSinceEpoch();
        m_id->setText(freeId(store, m_source->currentText()));
    }
    m_name->setMaxLength(std::numeric_limits<int>::max());
    m_name->setText(m_item.name);
    m_text->setTabChangesFocus(true);
    m_components->setPlaceholderText(Tr::tr("Separated by semicolons"));
    m_undated->setChecked(!m_item.createdAt);
    m_item.createdAt = m_item.createdAt.value_or(QDateTime::currentMSecsSinceEpoch());
    m_created->setDateTime(QDateTime::fromMSecsSinceEpoch(*m_item.createdAt));
    m_created->setDisabled(m_undated->isChecked());
    arrangeParts();

    connect(m_undated, &QCheckBox::toggled, m_created, &QWidget::setDisabled);
    connect(m_created, &QDateTimeEdit::dateTimeChanged, this,
            [this](const QDateTime& time) { m_item.createdAt = time.toMSecsSinceEpoch(); });
    connect(m_id, &QLineEdit::textChanged, this, &ItemDialog::check);
    connect(m_source, &QComboBox::currentTextChanged, this, &ItemDialog::check);
    connect(m_name, &QLineEdit::textChanged, this, &ItemDialog::check);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ItemDialog::check);
    check();
    m_name->setFocus();
}

void ItemDialog::arrangeParts() {
    auto* buttons = dialogButtons(*this);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_created->setAccessibleName(Tr::tr("Created"));
    m_created->setDisplayFormat(Tr::tr("d MMM yyyy") + " hh:mm");
    m_created->setCalendarPopup(true);
    m_undated->setObjectName("undated");

    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : QList<std::pair<QString, QWidget*>>{{Tr::tr("Id"), m_id},
                                                                          {Tr::tr("Source"), m_source},
                                                                          {Tr::tr("Name"), m_name},
                                                                          {Tr::tr("Text"), m_text},
                                                                          {Tr::tr("Components"), m_components}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(m_created->accessibleName(), rowOf({m_created, m_undated, nullptr}));
    form->addRow(m_fields->accessibleName(), m_fields);
    form->setRowVisible(m_id, m_isNew);
    form->setRowVisible(m_source, m_isNew);
    form->setRowVisible(m_fields, !m_fields->isEmpty());
    form->addRow(m_problem);
    form->addRow(buttons);
    resize((QSize(52, m_fields->isEmpty() ? 30 : 40) * fontMetrics().height())
               .boundedTo(parentWidget()->window()->size() * 0.95));
}

requirements::Item ItemDialog::typedItem() const {
    // A field that was not touched keeps its exact characters, which an editor would tidy.
    requirements::Item item = m_item;
    if (m_isNew) {
        item.key = {.source = m_source->currentText().trimmed(), .id = m_id->text().trimmed()};
    }
    if (m_name->isModified()) {
        item.name = m_name->text().trimmed();
    }
    if (m_text->document()->isModified()) {
        item.text = m_text->toPlainText().trimmed();
    }
    if (m_components->isModified()) {
        item.components = m_components->text().split(u';');
        std::ranges::for_each(item.components, [](QString& component) { component = component.trimmed(); });
        item.components.removeAll(QString());
    }
    item.createdAt = m_undated->isChecked() ? std::nullopt : item.createdAt;
    item.fields = m_fields->fields();
    return item;
}

void ItemDialog::check() {
    const requirements::Item item = typedItem();
    QString problem;
    if (item.key.id.isEmpty() || item.key.source.isEmpty()) {
        problem = Tr::tr("An item needs an id and a source.");
    } else if (m_isNew && m_workspace.state().items->find(item.key)) {
        problem = Tr::tr("The source %1 already has an item with the id %2. Choose another id.")
                      .arg(item.key.source, item.key.id);
    } else if (item.name.isEmpty() && item.text.isEmpty()) {
        problem = Tr::tr("An item needs a name or a text.");
    }
    m_problem->setText(problem);
    m_ok->setEnabled(problem.isEmpty());
}

void ItemDialog::accept() {
    const requirements::Item item = typedItem();
    m_ok->setEnabled(false);
    m_workspace.perform(
        (m_isNew ? Tr::tr("Add %1") : Tr::tr("Edit %1")).arg(m_workspace.state().items->live()->labelOf(item.key)),
        m_isNew ? analyses::addItem(item) : analyses::changeItem(item), [dialog = QPointer(this)](bool saved) {
            if (dialog && saved) {
                dialog->done(Accepted);
            } else if (dialog) {
                dialog->check();
            }
        });
}

} // namespace lw::views
