"""The intent library, the task executor, and one folder for each built-in task."""
