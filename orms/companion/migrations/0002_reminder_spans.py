from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("companion", "0001_initial")]

    initial = False

    operations = [
        ops.AddField(
            model_name="ReminderRow",
            name="is_span",
            field=fields.BooleanField(db_default=False),
        ),
    ]
